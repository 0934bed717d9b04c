"""The facilitators' pages. Every address here begins with the console's secret link."""

from facilitator.web.console import actions, judging, steering, views
from facilitator.web.console.gate import blueprint

__all__ = ["actions", "blueprint", "judging", "steering", "views"]
