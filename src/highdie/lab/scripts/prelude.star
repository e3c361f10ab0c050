# The Starlark side of the language. `serve` is the only way out, to host.py.
# Scripts cannot make a struct, so every struct is a handle for one of the host's values.

def _finite(value):
    return type(value) == "int" or (type(value) == "float" and value - value == 0)

def _plain(value):
    kind = type(value)
    if kind == "struct":
        return {"held": value._held}
    if kind in ("list", "tuple"):
        return [_plain(item) for item in value]
    if kind in ("string", "bool", "NoneType") or _finite(value):
        return value
    return {"foreign": str(value) if kind == "float" else kind}

def _ask(service, *args):
    reply = serve(service, _plain(args))
    if type(reply) != "dict":
        return reply
    methods = {name: _method(name, reply["held"]) for name in reply["methods"]}

    # Structs are compared field by field in alphabetical order, so a function in `_apart` makes `max(rolls)` an error.
    return struct(_shown = reply["text"], _apart = _ask, _held = reply["held"], _type = reply["type"], **methods)

def _method(name, held):
    return lambda *args, **kwargs: _ask("method", name, (struct(_held = held),) + args, kwargs.items())

def function(name):
    return lambda *args, **kwargs: _ask("function", name, args, kwargs.items())

def type_of(value):
    return value._type if type(value) == "struct" else type(value)

def tidy(text):
    return _ask("tidy", text) if type(text) == "string" and "struct(" in text else text

def finish(value):
    return None if value == None else tidy(str(value))

def _hosted(a, b):
    return type(a) == "struct" or type(b) == "struct" or (_finite(a) and _finite(b))

def _operator(symbol, native):
    def operate(a, b):
        if (type(a) == "int" and type(b) == "int") or not _hosted(a, b):
            return native(a, b)
        return _ask("operate", symbol, a, b)

    return operate

add = _operator("+", lambda a, b: a + b)
subtract = _operator("-", lambda a, b: a - b)
multiply = _operator("*", lambda a, b: a * b)
floor_divide = _operator("//", lambda a, b: a // b)
below = _operator("<", lambda a, b: a < b)
not_above = _operator("<=", lambda a, b: a <= b)
above = _operator(">", lambda a, b: a > b)
not_below = _operator(">=", lambda a, b: a >= b)
_remainder = _operator("%", lambda a, b: a % b)

def divide(a, b):
    return _ask("operate", "/", a, b) if _hosted(a, b) else a / b

def modulo(a, b):
    return tidy(a % b) if type(a) == "string" else _remainder(a, b)

def add_to(a, b):
    if type(a) != "list":
        return add(a, b)
    a += b
    return a

def update(holder, key, operate, value):
    holder[key] = operate(holder[key], value)

def output(*args):
    _ask("output", *args)

# Gives a lambda that is proved to ignore order a name that says so.
def order_free(proved):
    def order_free_lambda(*args, **kwargs):
        return proved(*args, **kwargs)

    return order_free_lambda

def _tally(tallies, result, weight, wanted, caller):
    if type(result) != wanted:
        serve("wrong_result", [caller, wanted, type_of(result)])
    tallies[result] = tallies.get(result, 0) + weight

def pool_map(pool, map_fn):
    firsts, lasts = _ask("throws", pool, str(map_fn) if type(map_fn) == "function" else "")
    tallies = {}
    for first, x in firsts:
        for last, y in lasts:
            _tally(tallies, map_fn(first + last), x * y, "int", "pool_map")
    return _ask("roll", tallies.items())

def classify(dist, scale, classify):
    tallies = {}
    for total, weight in _ask("totals", "classify", "dist", dist, scale):
        _tally(tallies, classify(total), weight, "string", "classify")
    return _ask("outcomes", scale, tallies.items())

def joint_classify(d1, d2, scale, classify):
    firsts = _ask("totals", "joint_classify", "d1", d1, scale)
    seconds = _ask("totals", "joint_classify", "d2", d2, scale)
    tallies = {}
    for first, x in firsts:
        for second, y in seconds:
            _tally(tallies, classify(first, second), x * y, "string", "joint_classify")
    return _ask("outcomes", scale, tallies.items())
