overlay: 1.0.0
info: { title: Every GET, version: "1" }
actions:
  - target: $.paths.*.get
    update: { summary: Overlaid }
