extends: four-groups
house_rule: Knock on the table before you lead.
ties: rock-paper-scissors
