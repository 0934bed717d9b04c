# Stored with format version 1. Every later version must read it as it is.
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
