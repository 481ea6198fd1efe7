PYTHON ?= python3
BIN := .venv/bin
PYTHON_READY := .venv/.installed
NODE_READY := web/node_modules/.package-lock.json
WEB_BUILT := src/crowdwords/static/home.html
WEB_SOURCES := $(shell find web src/crowdwords/words -name node_modules -prune -o -name __pycache__ -prune -o -type f -print)
API_TYPES := $(BIN)/python scripts/openapi_replies.py | web/node_modules/.bin/openapi-typescript --output web/src/net/openapi.d.ts
UNTRANSLATED := { echo "Run 'make messages', and translate what is missing."; false; }
SERVE_OPTIONS := $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT))

.PHONY: run demo cluster quick test autobahn soak windows browsers bench lint setup web api-types messages tools
.PHONY: lint-pages lint-server test-pages

# Without bytecode, every Python that the tests start would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

run: setup
	@$(BIN)/crowdwords serve $(SERVE_OPTIONS)

demo: setup
	@$(BIN)/crowdwords demo $(SERVE_OPTIONS)

cluster: setup
	scripts/system-packages
	@$(BIN)/python -m tests.cluster

# The two languages run side by side, and a failure in either fails the target.
quick: tools $(PYTHON_READY) $(NODE_READY)
	(cd web && npm test --silent -- --pool threads --no-isolate --reporter dot) & pages=$$!; \
	$(BIN)/pytest -q -m pure --ignore tests/browser --numprocesses 2 --dist worksteal; python=$$?; \
	wait $$pages && exit $$python

# Many tests wait for a countdown or a lease, so it takes four workers to keep two cores busy.
test: tools
	scripts/system-packages
	$(MAKE) --no-print-directory --jobs 2 lint-pages lint-server test-pages
	$(BIN)/pytest --numprocesses 4 --dist worksteal

test-pages: $(NODE_READY)
	cd web && npm test

bench: setup
	scripts/system-packages
	$(BIN)/python -m bench $(SCENARIOS)

# The tests of survival, at full length: about 45 minutes.
soak: setup
	SOAK=1 $(BIN)/pytest tests/survival --timeout 3600 --capture no

# Installs the wheel in a Windows build of Python under Wine, and plays it there.
windows: setup
	scripts/wine

# Plays and hosts in Firefox and WebKitGTK. LOADS=100 loads the map more often.
browsers: setup .venv/geckodriver/bin/geckodriver
	scripts/system-packages browsers
	PATH="$(CURDIR)/.venv/geckodriver/bin:$$PATH" xvfb-run --auto-servernum \
		--server-args "-screen 0 1440x1000x24" $(BIN)/pytest tests/other_browsers --timeout 900

# Debian has no geckodriver.
.venv/geckodriver/bin/geckodriver:
	micromamba create --quiet --yes --prefix $(CURDIR)/.venv/geckodriver --channel conda-forge geckodriver

# The suite needs Python 2.7, which micromamba fetches from conda-forge.
autobahn: setup .venv/autobahn/bin/wstest
	$(BIN)/python -m tests.realtime.autobahn .venv/autobahn/bin/wstest

.venv/autobahn/bin/wstest:
	micromamba create --quiet --yes --prefix $(CURDIR)/.venv/autobahn --channel conda-forge python=2.7 pip
	.venv/autobahn/bin/pip install --quiet autobahntestsuite

lint:
	$(MAKE) --no-print-directory --jobs 2 lint-pages lint-server

lint-pages: $(NODE_READY)
	cd web && npm run lint
	cd web && npm run --silent messages -- --check || $(UNTRANSLATED)

lint-server: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(API_TYPES) --check || { echo "Run 'make api-types', and commit the result."; false; }
	$(BIN)/python scripts/server_messages.py --check || $(UNTRANSLATED)

# Adds new messages to every catalogue, to be translated, and drops those that are no longer used.
messages: tools $(PYTHON_READY) $(NODE_READY)
	$(BIN)/python scripts/server_messages.py
	cd web && npm run --silent messages

# The result is committed, so that building the pages needs no Python.
api-types: setup
	$(API_TYPES)

setup: tools $(PYTHON_READY) web

web: $(WEB_BUILT)

tools:
	$(if $(shell $(PYTHON) -c 'import sys; print("ok" * (sys.version_info >= (3, 11)))' 2>/dev/null || true),,\
		$(error Crowdwords needs Python 3.11 or newer. Install it, or pass PYTHON=/path/to/python))
	$(if $(shell node -p '/^v(1?.|20\.(1[0-8]|.))\./.test(process.version) ? "" : "ok"' 2>/dev/null || true),,\
		$(error Building the pages needs Node 20.19 or newer. Install it from https://nodejs.org))

$(PYTHON_READY): pyproject.toml constraints.txt | tools
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@

$(NODE_READY): web/package-lock.json | tools
	cd web && npm ci --no-audit --no-fund --loglevel=error

$(WEB_BUILT): $(NODE_READY) $(WEB_SOURCES)
	cd web && npm run --silent build
