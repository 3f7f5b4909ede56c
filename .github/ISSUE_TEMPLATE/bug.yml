name: Something went wrong
description: A wrong result, a lost game, or a part that does not work on your device
body:
  - type: textarea
    id: what
    attributes:
      label: What did you do, and what happened?
      description: If a photo was misread, you can attach it. Everything here is public.
    validations:
      required: true
  - type: textarea
    id: device
    attributes:
      label: The report of “Check this device”
      description: >-
        In the app, tap Players and rules, Check this device, Start the check, and Copy the report.
        It holds no names and no games. If the app does not start, give your device, its system's
        version, your browser, and the sentence on the screen.
      render: text
    validations:
      required: true
