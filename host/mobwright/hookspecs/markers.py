import pluggy

PROJECT = "mobwright"

hookspec = pluggy.HookspecMarker(PROJECT)
question = hookspec(firstresult=True)
hookimpl = pluggy.HookimplMarker(PROJECT)
