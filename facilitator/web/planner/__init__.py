"""The planner: a WSGI application with no thread, socket or PDF maker, so that it also runs in a browser.

The form holds all that is not saved yet. Each request sends it whole, and is answered with the page that
follows from it. `served` puts the application on a port.

`planner.js` sends forms and shows pages, and knows no plan. `transport.js` is the only script that touches
the network, the address bar or storage, so the one-file planner replaces it alone.
"""

from facilitator.web.planner.app import SCRIPTS, STYLES, create_planner, first_page
from facilitator.web.planner.host import Host

__all__ = ["SCRIPTS", "STYLES", "Host", "create_planner", "first_page"]
