# Model-written examples.
version: "3.1"

nlu:
  - intent: wish_named
    examples: |
      - put my name on it after all
      - put my name on it
      - add my name
      - use my name
      - you can use my name
      - include my name please
      - my name can go on it
      - I want my name on the report
      - actually I don't mind being named
      - I'm happy to be named
      - happy to put my name to it
      - name me
      - sign it with my name
      - sign it from me
      - file it under my name
      - in my own name please
      - not anonymous
      - not anonymous after all
      - don't make it anonymous
      - no need to be anonymous
      - it doesn't need to be anonymous
      - I don't want to be anonymous
      - I don't want it anonymous any more
      - turn anonymous off
      - undo anonymous
      - remove the anonymity
      - stop being anonymous
      - changed my mind, show my name
      - put my name back
      - keep my name on it
      - leave my name on
      - they can know it was me
      - I don't care who knows it came from me
      - I want them to know it's from me
      - say it's from me
      - I'm fine with being identified
      - make it named
      - named please
      - no need to hide my name
      - don't hide my name
      - my manager can see I reported it
      - I'll stand by it, put me down as the reporter
      - don't take my name off
