# For age 8 to 12: short sentences, one idea each, and examples from school, home and play.
# For the format, see facilitator/files/banks.py.
aims:
  - say how it feels when others play by rules that they do not know
  - think of another reason before they call someone a cheat

reflection:
  - {text: "Choose one word to describe the game.", answer: word, topics: word}
  - {text: "How did you feel at the start? Circle a face.", answer: faces}
  - {text: "How did you feel when you could not talk? Circle a face.", answer: faces, topics: silence}
  - {text: "Before you played, what did you think would happen?", answer: lines, topics: expected}
  - {text: "Draw or write about a moment that you remember. What did you do?", answer: drawing, topics: [noticed, response]}

explanations: “They cheated” and “I got it wrong”. Write every guess on the board without names, and do not say yet which is right.

commitment:
  - "When someone is new, I will…"
  - "When I do not understand, I will…"

steps:
  feelings:
    listen_for: Feeling words beyond “good” and “bad”. Repeat each one back, and show that two children can feel differently about one game.
    follow_up: Who else felt like that? Put your hand up.
    activity: >-
      Name a feeling for each corner of the room. Children go to theirs, and tell a neighbour why. Hear one from each corner, and then let them move to how they feel now.
    questions:
      - id: one-word
        text: Which one word did you choose for the game?
        topics: word
      - id: silence
        text: How did it feel when you were not allowed to talk?
        topics: silence
      - id: two-words
        text: Say one word for the game. Then say one word for how it felt to be quiet.
        topics: [word, silence]
      - id: body
        text: Show with your face how you felt in the last round. Can the others guess?
      - id: wanted-to-say
        text: What did you most want to say when you had to be quiet?

  happened:
    listen_for: Who spoke up, who copied and who went quiet. Say that each was a sensible thing to try, and that nobody could have known.
    follow_up: What do you think the other person saw?
    activity: >-
      Each table acts out one muddle from the game, without words, and freezes. The class guesses what each player was thinking.
    questions:
      - id: expected
        text: What did you think the game would be like?
        topics: expected
      - id: noticed
        text: When did something first surprise you?
        topics: noticed
      - id: surprise
        text: What did you think would happen, and when did you get a surprise?
        topics: [expected, noticed]
      - id: visitor-did
        role: visitors
        text: What did you do when you were not sure at your new table?
        topics: response
      - id: host-did
        role: hosts
        text: What did you do when new players came to your table?
        topics: response
      - id: observer-saw
        role: observers
        text: What did you see people do with their hands and faces?
      - id: who-took
        text: How did your table decide who got the cards?
      - id: first-move
        text: What did you think would happen when people changed tables?

  learned:
    listen_for: The step from “they were wrong” to “they learned something else”. Some children need to hold two rule sheets side by side to believe it.
    follow_up: So was anybody cheating? How do you know?
    activity: >-
      Tables finish the sentence “At first we thought…, and now we know…” on one big sheet, and hold it up.
    questions:
      - id: both-right
        text: Two players both thought that they had won. How could they both be right?
      - id: first-guess
        text: What did you think about the other players then? What do you think now?
      - id: visitor-needed
        role: visitors
        text: What helped you at your new table?
      - id: host-missed
        role: hosts
        text: What did you think the new players already knew?
      - id: observer-knew
        role: observers
        text: What kind thing did you see someone do?
      - id: fair
        text: Was the game fair? Why do you think so?

  life:
    follow_up: What happened next? Who helped?
    activity: >-
      Pairs draw the story or a moment of their own as a comic, with a thought bubble for each person. Lay the comics out, and walk round them.
    questions:
      - id: other-home
        text: Think of a time when you were somewhere new. What did people do differently there?
      - id: unwritten
        text: What do we all know in our class that a new child would not know?
      - id: playground
        text: Have you and a friend ever played the same game with different rules? What did you do?
      - id: no-words
        text: How can you be friendly to someone who does not speak your language?

  what-if:
    listen_for: Ideas that a child could really use, such as asking, showing, taking turns or agreeing first.
    follow_up: Show us how you would do that.
    activity: >-
      Play one more hand, with talking. First each table must agree on its rules. Ask how they did it.
    questions:
      - id: one-question
        text: What if you could have asked just one question? What would you ask?
      - id: play-again
        text: What if we played again tomorrow? What would you do first?
      - id: alone
        text: What if you were the only new player at a table? What would you want the others to do?

  next:
    listen_for: Promises small enough to keep this week. Turn “be nice” into something that you could watch a child do.
    follow_up: When could you try that?
    activity: >-
      Make one class poster, “What a new child should know here”, with a line from each table.
    questions:
      - id: one-thing
        text: What will you do next time someone does something that seems wrong to you?
      - id: welcome
        text: What can we all do to help someone on their first day here?
      - id: tell-at-home
        text: What will you tell someone at home about today?
