"""`/rules`, and looking about a board that is shown in words."""

from cogs.kit.desk_cog import DeskCog


class Reference(DeskCog):
    pass
