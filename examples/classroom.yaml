# One lesson with a class of nine-year-olds. No names are needed, and nothing has to be typed during play.
#   facilitator print --plan classroom.yaml
players: 23
audience: children
minutes: 50
paper: letter
edition: play-by-the-rules
