"""Alembic's entry point. `spades.store.migrate` hands it an open, locked transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
