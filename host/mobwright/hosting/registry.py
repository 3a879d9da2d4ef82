"""The plugins of one host: each is built, checked and registered, or left out with a reason."""

import functools
import inspect
import re
import types
import typing
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from importlib.metadata import EntryPoint
from typing import Any

import attrs
import pluggy

from mobwright import hookspecs
from mobwright.game import Game
from mobwright.hosting import entry_points
from mobwright.hosting.faults import LOADING, Guard, PluginError
from mobwright.hosting.settings import Settings
from mobwright.model.config.diagnostics import slip_for
from mobwright.model.config.settings import file_of

PART_MARK = "\t"
"""Comes between a plugin's name and a part's place. It sorts before any character of a name."""

_MARK = f"{hookspecs.PROJECT}_impl"
_MOST_FUNCTIONS = 1024

Spec = Callable[..., object]


@attrs.frozen
class LoadedPlugin:
    name: str
    hooks: tuple[str, ...]
    declared_hooks: tuple[str, ...] = ()
    """Those of its own, for other plugins to implement."""
    idle_hooks: tuple[str, ...] = ()
    """Those that it implements and nobody here declares, so that they are never called."""


class _Manager(pluggy.PluginManager):
    def parse_hookimpl_opts(self, plugin: object, name: str) -> pluggy.HookimplOpts | None:
        # pluggy's own search is slow, and a simulation builds a host for each run.
        if name.endswith("__") or not _may_be_marked(plugin, name):
            return None
        return super().parse_hookimpl_opts(plugin, name)


def _may_be_marked(plugin: object, name: str) -> bool:
    for holder in (plugin, *type(plugin).__mro__):
        if name in (own := getattr(holder, "__dict__", {})):
            found = own[name]
            if isinstance(found, types.FunctionType):
                return hasattr(found, _MARK)
            if isinstance(found, types.MemberDescriptorType):
                return callable(getattr(plugin, name, None))
            return callable(found) or isinstance(found, classmethod)
    return False


def parameters_of(function: Callable[..., object]) -> tuple[inspect.Parameter, ...]:
    """Without `self`. They are worked out once for all hosts."""
    if isinstance(function, types.MethodType):
        return _parameters(function.__func__)[1:]
    return _parameters(function)


@functools.lru_cache(maxsize=_MOST_FUNCTIONS)
def _parameters(function: Callable[..., object]) -> tuple[inspect.Parameter, ...]:
    return tuple(inspect.signature(function).parameters.values())


class Registry:
    def __init__(self, game: Game, settings: Settings, guard: Guard) -> None:
        self.manager = _Manager(hookspecs.PROJECT)
        for module in hookspecs.MODULES:
            self.manager.add_hookspecs(module)
        self.specs = [it for module in hookspecs.MODULES for it in hookspecs.specs_in(module)]
        self.loaded: list[LoadedPlugin] = []
        self._game = game
        self._settings = settings
        self._guard = guard
        self._specs = {spec.__name__: spec for spec in self.specs}
        self._declarers: dict[str, str] = {}

    def load(self, sources: Iterable[tuple[str, object]]) -> None:
        """Each source is a class to build, an object or module that is ready, or an entry point.

        All are built before any is checked, since one may implement a hook that a later declares.
        """
        built: dict[str, object] = {}
        for name, source in sources:
            self._guard.run(name, LOADING, self._add, built, name, source)
        for name, plugin in built.items():
            self._guard.run(name, LOADING, self._register, name, plugin)

    def _add(self, built: dict[str, object], name: str, source: object) -> None:
        if name in built:
            raise PluginError(f"another plugin is named {name!r} too; rename or remove one")
        found = entry_points.load(source) if isinstance(source, EntryPoint) else source
        plugin = self._build(found) if inspect.isclass(found) else found
        if isinstance(source, EntryPoint) and plugin is found and not self._has_hooks(plugin):
            raise PluginError(
                f"its entry point {source.value!r} names no class and has no hooks; "
                f"write it as '{source.module}:MyPlugin'"
            )
        for spec in _declared(plugin):
            self._declare(name, spec)
        built[name] = plugin

    def _declare(self, plugin: str, spec: Spec) -> None:
        """Two plugins may declare one hook alike, as two providers of classes do."""
        hook, taken = spec.__name__, _argument_names(spec)
        if any(
            it.kind is not it.POSITIONAL_OR_KEYWORD or it.default is not it.empty
            for it in parameters_of(spec)
        ):
            raise PluginError(f"the hook {hook} must have plain parameters, with no defaults")
        if hook not in self._specs:
            self.manager.add_hookspecs(type("Declared", (), {hook: staticmethod(spec)}))
            self._specs[hook], self._declarers[hook] = spec, plugin
        elif hook not in self._declarers or taken != _argument_names(self._specs[hook]):
            owner = self._declarers.get(hook, "Mobwright")
            raise PluginError(f"{owner} has a hook {hook!r} already; choose another name")
        self.specs.append(spec)

    def _register(self, name: str, plugin: object) -> None:
        parts = _parts(plugin)
        hooks = sorted({hook for part in (plugin, *parts) for hook in self._check(part)})
        self.manager.register(plugin, name)
        for place, part in enumerate(parts):
            self.manager.register(part, f"{name}{PART_MARK}{place:04}")
        called = tuple(hook for hook in hooks if hook in self._specs)
        idle = tuple(hook for hook in hooks if hook not in self._specs)
        declared = tuple(spec.__name__ for spec in _declared(plugin))
        self.loaded.append(LoadedPlugin(name, called, declared, idle))

    def _build(self, cls: type[Any]) -> object:
        try:
            wanted = typing.get_type_hints(cls.__init__)
        except NameError as error:
            fix = "import it outside any `if TYPE_CHECKING`"
            raise PluginError(f"in the constructor's annotations, {error}; {fix}") from error
        arguments: dict[str, object] = {}
        for name, parameter in inspect.signature(cls).parameters.items():
            if wanted.get(name) is Game:
                arguments[name] = self._game
            elif file_of(wanted.get(name)):
                arguments[name] = self._settings.get(wanted[name])
            elif parameter.default is parameter.empty:
                raise PluginError(
                    f"the constructor's {name!r} must be annotated as Game or as a settings class"
                )
        return cls(**arguments)

    def _has_hooks(self, plugin: object) -> bool:
        marked = (self.manager.parse_hookimpl_opts(plugin, name) for name in dir(plugin))
        return bool(_parts(plugin) or _declared(plugin)) or any(it is not None for it in marked)

    def _check(self, plugin: object) -> Iterator[str]:
        """Yields the name of each hook that it implements."""
        for name in dir(plugin):
            options = self.manager.parse_hookimpl_opts(plugin, name)
            if options is None:
                if name in self._specs and inspect.isroutine(getattr(plugin, name)):
                    raise PluginError(f"{name} is named as a hook but lacks @hookimpl; add it")
                continue
            hook = options.get("specname") or name
            if hook in self._specs:
                wraps = bool(options.get("wrapper") or options.get("hookwrapper"))
                self._check_method(hook, getattr(plugin, name), wraps)
            elif not options.get("optionalhook") and (meant := slip_for(hook, self._specs)):
                raise PluginError(
                    f"there is no hook {hook!r}; did you mean {meant!r}? "
                    "If it is another plugin's, write @hookimpl(optionalhook=True)"
                )
            yield hook

    def _check_method(self, hook: str, method: Callable[..., object], wraps: bool) -> None:
        if wraps or inspect.isgeneratorfunction(method) or inspect.iscoroutinefunction(method):
            raise PluginError(f"{hook} must be a plain function: no wrapper, generator or async")
        offered = _argument_names(self._specs[hook])
        if isinstance(method, types.MethodType) and _lacks_self(method, offered):
            raise PluginError(f"{hook} lacks self; add it as the first parameter")
        for parameter in parameters_of(method):
            plain = parameter.kind is parameter.POSITIONAL_OR_KEYWORD
            if parameter.name not in offered or not plain:
                raise PluginError(
                    f"{hook} takes ({', '.join(offered)}), by those names; "
                    f"rename or remove {str(parameter).partition(':')[0]!r}"
                )


def _parts(plugin: object) -> tuple[object, ...]:
    return tuple(getattr(plugin, "parts", ()))


def _declared(plugin: object) -> Sequence[Spec]:
    specs = getattr(plugin, "hookspecs", ())
    if not (isinstance(specs, list | tuple) and all(map(hookspecs.is_spec, specs))):
        raise PluginError("`hookspecs` must be a list of functions, each marked @hookspec")
    return specs


def _argument_names(spec: Spec) -> list[str]:
    return [parameter.name for parameter in parameters_of(spec)]


def _lacks_self(method: types.MethodType, offered: Collection[str]) -> bool:
    parameters = parameters_of(method.__func__)
    return not parameters or parameters[0].name in offered


def plugin_name(plugin: object) -> str:
    """The name of a plugin that is handed over directly: `SprintBonus` is `sprint_bonus`."""
    name: str = getattr(plugin, "__name__", type(plugin).__name__)
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name.rpartition(".")[2]).lower()
