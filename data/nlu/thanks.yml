# Model-written examples.
version: "3.1"

nlu:
  - intent: thanks
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - thank you so much
      - cheers
      - ta
      - thx
      - ty
      - thanx
      - many thanks
      - that's all thanks
      - perfect, cheers
      - much appreciated
      - nice one
      - thankyou
      - thnks
      - bye
      - goodbye
      - see you
      - thanks bye
      - that's everything
      - good night
      - that was helpful
      - ta very much
      - cheers mate
      - no that's it thank you
      - appreciate it
      - 🙏
      - bye for now
      - ok cool
      - thanks, you've been a help
      - nothing else
      - see ya later
      - thats all thanks
      - ok bye
      - no thanks
      - I appreciate it
      - much obliged
      - that was really helpful
      - you've been a great help
      - thanks for your help
      - I'm grateful
      - that's kind of you
      - thanks for doing that
