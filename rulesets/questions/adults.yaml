# For courses, volunteers and community groups: open questions that assume no shared job or background.
# For the format, see facilitator/files/banks.py.
aims:
  - explain culture as learned rules that feel obvious, their own included
  - notice how quickly they blame a person when rules clash

reflection:
  - {text: "Sum up the game in one word.", answer: word, topics: word}
  - {text: "What did you expect when you sat down?", answer: lines, topics: expected}
  - {text: "Which moment stays with you most? In which round was it?", answer: lines, topics: noticed}
  - {text: "How did you explain that moment to yourself, and what did you do?", answer: lines, topics: response}
  - {text: "What was it like to play without words?", answer: lines, topics: silence}

explanations: Explanations that blame others (they cheat, they are slow) or oneself (I misread). Write them up without names, and confirm none. If someone has guessed, add it as one more idea.

commitment:
  - "A situation in which I may be assuming too much:"
  - "What I will ask or do there:"

steps:
  feelings:
    listen_for: The whole range, from amusement to irritation and self-doubt. People will hurry on to theories; keep them with the feeling a little longer.
    follow_up: Who felt something completely different?
    activity: >-
      Everyone draws their mood from practice to the reveal as a line, and shows a partner where it turns. Then go round the room, one sentence each, with no replies.
    questions:
      - id: one-word
        text: Share your one word for the game. What lies behind it?
        topics: word
      - id: silence
        text: What did the silence do to your feelings?
        topics: silence
      - id: two-words
        text: Give one word for the game, and one for how the silence felt.
        topics: [word, silence]
      - id: mood
        text: When were you most at ease, and when least?
      - id: wanted-to-say
        text: What did you most want to say, and what happened to that feeling when you could not?

  happened:
    listen_for: Insisting, yielding, negotiating and withdrawing, and how early each began. Ask for both sides of one trick.
    follow_up: What did you actually see, and what did you guess?
    activity: >-
      Each table rebuilds one disputed trick, and each player says what they saw and thought. Collect the ways of coping on the board: insisting, yielding, teaching, withdrawing.
    questions:
      - id: expected
        text: What did you expect of the game, and of the other players?
        topics: expected
      - id: noticed
        text: When did you first notice that something was not as you expected?
        topics: noticed
      - id: surprise
        text: What did you expect, and when did you first notice that it was going differently?
        topics: [expected, noticed]
      - id: visitor-did
        role: visitors
        text: What did you do when play at a new table puzzled you?
        topics: response
      - id: host-did
        role: hosts
        text: What did you do when a newcomer’s play puzzled you?
        topics: response
      - id: observer-saw
        role: observers
        text: What did you see that the players may have missed?
      - id: who-took
        text: Recall a trick that two people claimed. Who took it, and how did that come about?
      - id: first-move
        text: When the first players changed tables, what did you take for granted?

  learned:
    listen_for: That everyone acted in good faith, and that numbers, confidence and home ground decided more than being right did. Some hosts will have noticed nothing, which is a finding too.
    follow_up: Look at our list of explanations. Which ones blame a person?
    activity: >-
      Each table writes one sentence that begins “People tend to…”. The others test it against their own game.
    questions:
      - id: first-guess
        text: Compare your first explanation with what you know now. What made it so convincing?
      - id: whose-rules
        text: Whose rules prevailed at your table, and what gave them that power?
      - id: visitor-needed
        role: visitors
        text: What did it cost you to adapt, or to refuse?
      - id: host-missed
        role: hosts
        text: What did you never have to notice, because you stayed?
      - id: observer-knew
        role: observers
        text: Which ways of disagreeing kept everyone in the game?
      - id: small-difference
        text: The rules were nearly the same. Why can a small difference be harder to spot than a large one?

  life:
    follow_up: How might the other person tell that story?
    activity: >-
      In threes, one tells a moment of their own, one retells it as the other person, and one names the two rules. Swap until all have had a turn. Hear only what tellers offer.
    questions:
      - id: been-new
        text: When have you found out, too late, that you and someone else were following different rules?
      - id: unwritten
        text: Where are you the host? Which of your rules there has nobody ever said aloud?
      - id: no-words
        text: You were forbidden to speak. What keeps people from asking in real life?
      - id: limits
        text: Where does the comparison with real life break down? What is harder there than at a card table?

  what-if:
    listen_for: The belief that talking would have solved everything. People who are sure of their rules seldom think of comparing them.
    follow_up: Would that work for the quietest person at the table?
    activity: >-
      Play one more hand, with talking. First each table must agree on its rules. Ask whose rules they took, and who decided.
    questions:
      - id: could-talk
        text: What if you had been able to talk? Would you have asked, or explained?
      - id: stakes
        text: What if your home or your income had depended on the result?
      - id: play-again
        text: What if you played again, knowing that the rules differ? How would you decide which to use?

  next:
    listen_for: One action in one named situation. Nobody has to read theirs out.
    follow_up: How will you know that you have done it?
    activity: >-
      In pairs, try the question out loud until it sounds like something that you would really say.
    questions:
      - id: one-thing
        text: Next time someone’s behaviour makes no sense to you, what will you do before you judge it?
      - id: welcome
        text: Which unspoken rule could you explain to someone this week?
      - id: warning-sign
        text: Which feeling from today could warn you, in future, that the rules may differ?
