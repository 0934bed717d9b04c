"""Cards, rules, tricks and hands. Pure: chance comes in as an argument."""
