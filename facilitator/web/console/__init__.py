"""The facilitators' pages. Every address here begins with the console's secret link."""

from facilitator.web.console import actions, answers, judging, screens, steering, views
from facilitator.web.console.gate import blueprint

__all__ = ["actions", "answers", "blueprint", "judging", "screens", "steering", "views"]
