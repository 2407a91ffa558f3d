version: "3.1"

stories:
  - story: A report with a search, a pause and a correction in the middle
    steps:
      - user: patient slipped in the shower and bruised her elbow
        intent: log_incident
      - action: action_start_report
      - slot_was_set: [{is_open: true}, {step: details}]
      - user: yesterday at 6am
        intent: answer
      - action: action_take_detail
      - slot_was_set: [{step: actions}]
      - user: show me falls on ward 9 last month
        intent: search_cases
      - action: action_search
      - user: hang on, call bell
        intent: pause
      - action: action_pause
      - user: sorry, it was 7am
        intent: correct
      - action: action_correct
      - user: helped her up and told the doctor
        intent: tell_action
      - action: action_take_actions
      - slot_was_set: [{step: report}, {yes_means: save}]
      - user: that looks right to me
        intent: affirm
      - action: action_save

  - story: A second incident parks the first, which is offered back
    steps:
      - user: visitor tripped on a cable by the lifts
        intent: log_incident
      - action: action_start_report
      - slot_was_set: [{is_open: true}, {step: report}, {yes_means: save}]
      - user: also a needlestick on ward 3 at 2pm
        intent: another_incident
      - action: action_start_report
      - user: cancel
        intent: cancel_command
      - action: action_cancel
      - slot_was_set: [{is_open: false}, {step: closed}, {yes_means: resume}]
      - user: "yes"
        intent: affirm
      - action: action_resume

  - story: A review takes prose at any step, and a cancel is undone
    steps:
      - user: I would like to rate my stay
        intent: write_review
      - action: action_start_review
      - slot_was_set: [{is_open: true}, {step: ratings}]
      - user: the breakfast was cold and the staff at reception were rude
        intent: write_review
      - action: action_take_ratings
      - slot_was_set: [{step: review}, {yes_means: save}]
      - user: please take out the bit about breakfast
        intent: edit
      - action: action_revise_review
      - user: never mind
        intent: cancel_command
      - action: action_cancel
      - slot_was_set: [{is_open: false}, {step: closed}, {yes_means: nothing}]
      - user: undo
        intent: undo_command
      - action: action_undo
