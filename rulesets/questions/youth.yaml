# For age 13 to about 25, often in a second language: plain words, no idioms, and nothing that forces a confession.
# For the format, see facilitator/files/banks.py.
aims:
  - explain culture as learned rules that feel obvious, their own included
  - notice how quickly they blame a person when rules clash

reflection:
  - {text: "Sum up the game in one word.", answer: word, topics: word}
  - {text: "What did you expect when you sat down?", answer: lines, topics: expected}
  - {text: "Which moment stays with you most? In which round was it?", answer: lines, topics: noticed}
  - {text: "What did you think at that moment, and what did you do?", answer: lines, topics: response}
  - {text: "What was it like to play without words?", answer: lines, topics: silence}

explanations: “They cheated”, “they didn’t get it” and “I read it wrong”. Write each on the board without names, and confirm none. If someone has guessed, add it as one more idea.

commitment:
  - "Next time someone seems to get it wrong, I will…"
  - "I can try this at…"

steps:
  feelings:
    listen_for: Jokes and “it was boring”, which often cover feeling stupid or left out. Accept them, and ask about one moment.
    follow_up: Who felt something completely different?
    activity: >-
      Everyone draws their mood from practice to the reveal as a line, and shows a partner where it turns. Then they stand in a row from “loved it” to “hated it”; hear both ends and the middle.
    questions:
      - id: one-word
        text: Go round the table. What is your one word for the game?
        topics: word
      - id: silence
        text: Did the silence make your feelings stronger or weaker? How?
        topics: silence
      - id: two-words
        text: Give one word for the game, and one for how the silence felt.
        topics: [word, silence]
      - id: mood
        text: Draw your mood from the first round to the last as a line. Where does it turn?
      - id: message
        text: If you could have sent one message during the game, what would it have said?

  happened:
    listen_for: Pushing back, copying, going quiet and messing about. Treat each as a way of coping, not as a type of person.
    follow_up: What did you actually see, and what did you guess?
    activity: >-
      Each table stages one disputed trick as a frozen picture. Tap each player on the shoulder to hear what they were thinking.
    questions:
      - id: expected
        text: After the practice, how did you think the game would go for you?
        topics: expected
      - id: noticed
        text: When did you first think “wait, what?”, and what had just happened?
        topics: noticed
      - id: surprise
        text: What did you expect, and when did you first notice that it was going differently?
        topics: [expected, noticed]
      - id: visitor-did
        role: visitors
        text: When you were unsure at a new table, did you push back, copy the others or go quiet?
        topics: response
      - id: host-did
        role: hosts
        text: What did you do when a new player surprised you?
        topics: response
      - id: observer-saw
        role: observers
        text: What changed in people’s faces and gestures after the first move?
      - id: who-took
        text: Think of a trick that two people wanted. How was it settled?
      - id: first-move
        text: What did you expect from the people you had not played with yet?

  learned:
    listen_for: The move from judging a person to wondering what they were taught. Watch for “so the loudest wins”, and ask what that cost the others.
    follow_up: Look at our list of explanations. Which ones blame a person?
    activity: >-
      Each table writes three pieces of advice for the next group, without giving the secret away, and picks the best.
    questions:
      - id: first-guess
        text: What did you think of the other players before you knew? Why was that so easy to believe?
      - id: whose-rules
        text: Whose rules won at your table, and why? Was it numbers, confidence or being there first?
      - id: visitor-needed
        role: visitors
        text: What did you give up in order to fit in?
      - id: host-missed
        role: hosts
        text: What was easy for you only because you stayed?
      - id: observer-knew
        role: observers
        text: Who was left out, and what brought people back in? Use no names.
      - id: small-difference
        text: Almost all the rules were the same. Why did such a small difference matter so much?

  life:
    follow_up: How might the other person tell that story?
    activity: >-
      In threes, one tells a moment of their own, one retells it as the other person, and one names the two rules. Swap until all have had a turn. Hear only what tellers offer.
    questions:
      - id: been-new
        text: When have you been somewhere where everyone knew the rules except you?
      - id: unwritten
        text: What unwritten rules do your friends have? How does someone new find them out?
      - id: online
        text: When has a message been understood in a way that you did not mean? What was missing?
      - id: two-tables
        text: Do you follow different rules at home, with friends and online? What is it like to switch?

  what-if:
    listen_for: The belief that talking would have solved everything. Ask whether they would have thought of checking the rules, or only argued louder.
    follow_up: Would that work for the quietest person at the table?
    activity: >-
      Play one more hand, with talking. First each table must agree on its rules. Ask whose rules they took, and who decided.
    questions:
      - id: could-talk
        text: What if you had been allowed to talk? What would be better, and what might be worse?
      - id: stakes
        text: What if a grade or a prize had depended on your score?
      - id: alone
        text: What if you always had to move, and the others always stayed?

  next:
    listen_for: A real place and a real action. “Be more open” is a wish; “ask before I roll my eyes” is a plan.
    follow_up: How will you know that you have done it?
    activity: >-
      In pairs, try the question out loud until it sounds like something that you would really say.
    questions:
      - id: one-thing
        text: What could you ask next time, before you decide that someone is rude or wrong?
      - id: welcome
        text: What should this group agree on, so that nobody has to guess the rules?
      - id: speak-up
        text: You see someone new getting lost. What is one thing that you would dare to do?
