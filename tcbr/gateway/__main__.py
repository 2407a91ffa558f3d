"""The gateway's process: `python -m tcbr.gateway HOST PORT RASA_URL...`."""

import sys

import uvicorn

from tcbr.gateway.app import create_app
from tcbr.gateway.rasa import Rasa
from tcbr.safety.identifiers import redact
from tcbr.safety.urgent import is_urgent
from tcbr.settings import load_settings
from tcbr.site.installation import Site

host, port, *rasa_urls = sys.argv[1:]
settings = load_settings()
# Load the word lists now, not while someone waits for an emergency instruction.
is_urgent(redact("Ready for Ward 1.", pipeline=settings.names_pipeline).text)
app = create_app(Site(settings), Rasa(rasa_urls, settings.inner_secret))
# An access log would hold search words and sign-in codes.
uvicorn.run(app, host=host, port=int(port), access_log=False, log_config=None, timeout_graceful_shutdown=3)
