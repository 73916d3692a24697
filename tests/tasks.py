"""Makes one exercise's records, as a build would."""

import json
from random import Random

from worksheets.compose.recipe.plan import plan
from worksheets.compose.recipe.reading import Recipe
from worksheets.files.reading import read_file
from worksheets.model.records import as_table
from worksheets.puzzles import exercise


def generated(name, options, seed, lang="en"):
    recipe = Recipe("test", {"lang": lang, "task": [{"exercise": name, **options}]})
    [task] = plan(recipe, {}, read_file).tasks
    return exercise(name).generate(task.options, Random(seed))


def table_of(record):
    return json.loads(json.dumps(record, default=as_table))
