# Stored with format version 2. Every later version must read it as it is.
title: Sample Tricks
edition: ours.yaml
players:
  - {name: Zoë Sample, group: A, language: de, stays: yes}
  - {name: Оксана Зразок, group: B, language: uk}
  - {name: "=1+1", table: 1}
  - {name: Watcher, observer: yes}
  - Ash
  - Birch
  - Cedar
  - Elm
  - Fern
  - Hazel
  - Holly
  - Ivy
  - Maple
  - Olive
  - Poppy
  - Reed
  - Rowan
seating: listed
circuits: 2
questions: {add: ["Who taught you a game?"]}
suits: tiles
theme: teams
answers: yes
step_minutes: {feelings: 6}
slides: [{title: Our own example, lines: [One, Two], after: life}]
about: {date: 2026-07-14, place: Sampletown, aims: [Ask first]}
