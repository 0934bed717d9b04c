# About practices, never about a person's performance. For the format, see facilitator/files/banks.py.
link: Joining a team, merging two, and working across departments

children:
  aim: agree on the rules with a new group before they begin
  concepts: [blame, majority]
  listen_for: Group work, playground games and clubs. Keep names out of it, and turn each complaint into something to agree on first.
  questions:
    - {id: group-work, text: "When did your group argue because you each had a different plan? What helped?"}
    - {id: agree-first, text: "What should a new team agree on before it starts?"}
  case:
    story: >-
      Two classes play tag together. In one class, you are safe when you touch the wall. In the other, you are never safe.
      Zoe touches the wall, and Ben tags her. Both shout, “Cheat!” Soon everyone is shouting.
    text: Was anyone cheating? What would you do to get the game going again?
    underneath: Nobody was. Look for answers beyond a vote, which the larger class always wins, such as taking turns or making up a new rule.

youth:
  aim: bring a team’s unspoken expectations into the open before they turn into blame
  concepts: [blame, majority]
  listen_for: Projects, sports teams, bands and first jobs. When you hear “lazy” or “bossy”, ask what that person may have thought the deal was.
  questions:
    - {id: doing-your-part, text: "When did people in your team mean different things by “doing your part”? How did you find out?"}
    - {id: team-culture, text: "Every team has its own culture. In a team that you know, who made the rules, and who never got a say?"}
  case:
    story: >-
      Four students have two weeks for a project. Noah always starts at once. Aya always works best in the last two days.
      After a week of silence, Noah does her part as well. He thinks that she is lazy. She thinks that he does not trust her.
    text: Which rule was each of them following? What should they have agreed on the first day?
    underneath: Both meant to deliver. They shared a deadline, but no rule for showing progress on the way to it.

adults:
  aim: bring a team’s unspoken expectations into the open before they turn into blame
  concepts: [blame, majority]
  listen_for: Committees, clubs and volunteer teams as well as jobs. Ask what “we have always done it this way” once solved, and who was not there when it was settled.
  questions:
    - {id: doing-your-part, text: "When did people in your team mean different things by “doing your part”? How did you find out?"}
    - {id: team-culture, text: "Every team has its own culture. In a team that you know, who made the rules, and who never got a say?"}
  case:
    story: >-
      Two clubs organise a festival together. In one, whoever sees a job just does it. In the other, nothing is done until the meeting has agreed.
      When Omar books a band, half of the room thanks him. The other half asks who he thinks he is.
    text: What does each club’s rule protect? How could they settle it so that neither simply loses?
    underneath: One rule protects energy, and the other everyone’s say. They are about to argue over Omar, when the question is who may decide what.

workplace:
  aim: trace friction between teams to their different working rules, and agree on one to compare
  concepts: [blame, majority]
  listen_for: Handovers, onboarding, mergers, and work across sites or professions. Keep to practices; if a complaint about a named person or team starts, note it for another meeting.
  questions:
    - {id: handover, text: "Where does your work pass to a team with another culture? What do you say about them, and what might they say about you?"}
    - {id: whose-way, text: "When teams were last put together here, whose way of working became the normal one? What was lost?"}
  case:
    story: >-
      Two teams have merged. In the larger one, “done” means ready to try. In the smaller one, it means checked twice.
      Within a month, one side is called sloppy and the other slow. The manager, who comes from the larger team, sends the smaller one on a time management course.
    text: What problem does the manager see, and what is she missing? What would you do in her place?
    underneath: One word hides two standards, each with a reason. Her own team’s rule looks like no rule at all, so the difference looks like the others’ fault.
