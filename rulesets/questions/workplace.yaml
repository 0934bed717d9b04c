# For colleagues who must work together tomorrow: about teams and practices, never about a person's performance.
# For the format, see facilitator/files/banks.py.
aims:
  - explain culture as learned rules that feel obvious, their own team’s included
  - notice how quickly they blame a person when rules clash

reflection:
  - {text: "Sum up the game in one word.", answer: word, topics: word}
  - {text: "What did you expect when you sat down?", answer: lines, topics: expected}
  - {text: "Which moment stays with you most? In which round was it?", answer: lines, topics: noticed}
  - {text: "How did you explain that moment to yourself, and what did you do?", answer: lines, topics: response}
  - {text: "What was it like to play without words?", answer: lines, topics: silence}

explanations: Verdicts on competence or honesty (they did not read the brief, they were gaming it). Write them up without names, and confirm none. If someone has guessed, add it as one more idea.

commitment:
  - "An assumption that I will check with a colleague:"
  - "With whom, and by when:"

steps:
  feelings:
    listen_for: Analysis offered in place of a feeling. Ask managers to speak last, and say that nothing from the game goes into anyone’s appraisal.
    follow_up: Who felt something completely different?
    activity: >-
      Everyone draws their confidence from practice to the reveal as a line, and shows a partner where it turns. Then go round the room, one sentence each, with no replies.
    questions:
      - id: one-word
        text: Share your one word for the game. What lies behind it?
        topics: word
      - id: silence
        text: How did it feel to be unable to explain yourself?
        topics: silence
      - id: two-words
        text: Give one word for the game, and one for how the silence felt.
        topics: [word, silence]
      - id: mood
        text: When did you feel competent, and when did that change?
      - id: wanted-to-say
        text: Which feelings did the silence hide, and which did it make stronger?

  happened:
    listen_for: How long people carried on after the first sign, and who was the first to stop the game. Ask for both sides of one trick.
    follow_up: What did you actually see, and what did you guess?
    activity: >-
      Each table rebuilds one disputed trick, and each player says what they saw and thought. Collect the ways of coping on the board: insisting, yielding, teaching, withdrawing.
    questions:
      - id: expected
        text: After the practice, what did you expect of yourself and of your colleagues?
        topics: expected
      - id: noticed
        text: What was the first sign of a problem, and how long did you wait before reacting?
        topics: noticed
      - id: surprise
        text: What did you expect, and when did you first notice that it was going differently?
        topics: [expected, noticed]
      - id: visitor-did
        role: visitors
        text: When things went wrong at a new table, did you challenge, adapt or withdraw?
        topics: response
      - id: host-did
        role: hosts
        text: How did you bring new players in, and what did you do when they objected?
        topics: response
      - id: observer-saw
        role: observers
        text: How were decisions made at the tables that you watched?
      - id: who-took
        text: Recall a trick that two people claimed. Was it agreed, imposed or simply dropped?
      - id: first-move
        text: What did you assume that you could rely on when the tables were mixed?

  learned:
    listen_for: That a fault in the briefing looked like a fault in people, and that a quiet table was not always an agreed one. Note whether rank from outside the game settled tricks.
    follow_up: Look at our list of explanations. Which ones blame a person?
    activity: >-
      Each table writes one sentence that begins “Teams tend to…”. The others test it against their own game.
    questions:
      - id: first-guess
        text: Everyone followed their instructions. Why did it look like a problem with the people?
      - id: whose-rules
        text: What decided whose rules counted at your table? Did your roles at work play a part?
      - id: visitor-needed
        role: visitors
        text: What did you know that your new table never found out?
      - id: host-missed
        role: hosts
        text: How could you tell whether a newcomer agreed or had just given up?
      - id: observer-knew
        role: observers
        text: What did the tables that recovered fastest do?
      - id: cost
        text: What did the confusion cost your table in time, effort and trust?

  life:
    follow_up: How would the other team describe that?
    activity: >-
      Those who work together write their own “rule sheet”: five things that go without saying. Groups swap sheets, mark what surprises them, and ask about it.
    questions:
      - id: other-team
        text: Where in your work do two teams each follow their own rules, and each think that the other is wrong?
      - id: unwritten
        text: What did you learn in your first months here only by getting it wrong?
      - id: same-word
        text: Which everyday words, such as “urgent” or “done”, mean different things to different colleagues?
      - id: no-words
        text: Nobody forbids questions at work. What keeps people from asking them all the same?

  what-if:
    listen_for: The wish for one rule book for everyone. Ask who would write it, and which local differences are there for a good reason.
    follow_up: Would that work for the newest person in the team?
    activity: >-
      Play one more hand, with talking. First each table must agree on its rules. Ask whose rules they took, and who decided.
    questions:
      - id: one-minute
        text: What if each new table had had one minute to talk first? How would you have used it?
      - id: stakes
        text: What if a bonus or a customer’s safety had depended on the result?
      - id: newcomer-right
        text: What if a newcomer’s rule were better than yours? How would your team ever find out?

  next:
    listen_for: An owner, a date and a first step. Agree when the group will look at these again.
    follow_up: Who will take the first step, and when?
    activity: >-
      Pairs from different teams each choose one rule to compare, and put a date in the diary now.
    questions:
      - id: one-thing
        text: Which working rule will you compare with another team, before it causes trouble?
      - id: welcome
        text: What will you tell the next person who joins, that nobody told you?
      - id: warning-sign
        text: What could anyone in your team say to stop and check that you are following the same rules?
