# Whoever gives care is the host, and knows rules that the other cannot. For the format, see facilitator/files/banks.py.
link: Patients, clients and their families

children:
  aim: ask what kind of help someone wants before they give it
  concepts: [describe, iceberg]
  listen_for: Different ways of comforting and helping. Illness at home may come up; let it be said, ask no more in front of the class, and follow up afterwards.
  questions:
    - {id: looked-after, text: "How do you like to be looked after when you are sad? Who likes something different?"}
    - {id: ask-to-help, text: "How can you find out what kind of help someone wants?"}
  case:
    story: >-
      Sam falls over in the playground. In Ella’s family, you hug someone who is hurt, so she hugs him.
      In Sam’s family, you give them a moment alone. He pushes her away. Now they both feel hurt.
    text: What did Ella want, and what did Sam need? What could you ask before you help?
    underneath: Both know a way of caring. Practise “Do you want a hug, or some space?”, and that no is a good answer.

youth:
  aim: ask what good care means to the person in front of them, instead of assuming it
  concepts: [describe, majority]
  listen_for: Placements, volunteering and being a patient themselves. Some care for a relative at home, and need not say so. No names of real patients.
  questions:
    - {id: help-missed, text: "When did someone mean to help you, but in a way that did not fit? What could they have asked?"}
    - {id: care-rules, text: "A hospital or care home has its own culture. Which of its rules would a visitor never guess?"}
  case:
    story: >-
      On his placement in a care home, Luca calls everyone by their first name. He has learned that this is warm.
      One resident has been addressed by her family name all her life. She stops speaking to him. He tells the team that she is confused.
    text: What did Luca see, and what did he conclude? What could happen to her if nobody asks?
    underneath: Two rules for respect, but only his reading goes into the notes. “What would you like me to call you?” takes five seconds.

adults:
  aim: ask what good care means to the person in front of them, instead of assuming it
  concepts: [describe, majority]
  listen_for: Both sides, since most have been a patient or a relative. When someone says what “those families” want, ask how they would find out from this one. No names of real patients.
  questions:
    - {id: help-missed, text: "When did someone mean to help you, but in a way that did not fit? What could they have asked?"}
    - {id: care-rules, text: "A hospital or care home has its own culture. Which of its rules would a visitor never guess?"}
  case:
    story: >-
      Eight relatives sit round a grandfather’s hospital bed. In this family, you never leave a sick person alone. On this ward, good care means rest and two visitors.
      The nurse thinks that they are inconsiderate. They think that she is cold. Nobody has asked the grandfather.
    text: What does each side want for him? What could stay as it is, and what could be arranged?
    underneath: Both rules are there to care for him, and the other patients need rest too. Begin with his wish, and then look for a rota or a room.

workplace:
  aim: question a label such as “difficult”, and check what a patient or client has understood and wants
  concepts: [describe, majority]
  listen_for: Labels in handovers and notes, and the service’s own culture. Separate rules that keep people safe from habits. Where language is the barrier, the answer is an interpreter. No names of real patients.
  questions:
    - {id: called-difficult, text: "Think of a patient or client who was called “difficult”. What did they actually do, and which rule might they have been following?"}
    - {id: our-routines, text: "Which parts of our own culture of care keep people safe, and which are just our habits? How would a family tell them apart?"}
  case:
    story: >-
      A nurse explains the new tablets and asks, “Is that clear?” The patient nods. He was brought up not to take a busy person’s time.
      She was trained that people ask if they are unsure. A week later he is back, and his notes say “does not follow advice”.
    text: What was observed, and what was assumed? What could she ask instead, and what should the notes say?
    underneath: The nod was courtesy. Asking him to show how he will take them tests the explanation, not the man. The label will reach the next shift before he does.
