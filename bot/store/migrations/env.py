"""Run by Alembic, on the connection that `bot.store.migrate` hands it."""

from alembic import context

from bot.store.schema import Row

# The metadata gives new constraints and indexes the schema's naming convention.
context.configure(
    connection=context.config.attributes["connection"], target_metadata=Row.metadata, transactional_ddl=True
)
context.run_migrations()
