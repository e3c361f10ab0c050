from highdie import Table
from highdie.store.tables import Tables


def add_table(engine, name):
    Tables(engine).create(name, "blades", Table().ledger.state)
