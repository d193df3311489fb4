"""Makes the weights of Iberia's network by self-play: `python -m tuning.iberia`."""


def compile_player() -> None:
    """Have this process's player search as machine code, for benchmarks. It chooses the same moves."""
    from bot.ai.iberia import planner  # noqa: PLC0415 - compiling begins on import
    from tuning.iberia.compiled import best_plans  # noqa: PLC0415

    planner.best_plans = best_plans
