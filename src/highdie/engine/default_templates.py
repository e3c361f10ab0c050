"""How a declaration gives its move a form, or any other template, that nobody has to write."""

from collections.abc import Mapping


class TemplateDefaults:
    """A declaration whose templates have defaults. One that a plug-in does write comes first."""

    __slots__ = ()

    def default_templates(self) -> Mapping[str, str]:
        """Gives the template to draw for each name."""
        raise NotImplementedError
