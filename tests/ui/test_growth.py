"""Work grows in step with its input. It is counted in lines run, which no clock can upset."""

import sys

import pytest

from benchmarks.growth import drawing_rules, replaying_units
from tests.store.running import run


async def lines_run(work):
    lines = 0

    def count(_frame, _event, _arg):
        nonlocal lines
        lines += 1
        return count

    sys.settrace(count)
    try:
        await work()
    finally:
        sys.settrace(None)
    return lines


@pytest.mark.parametrize("job", [drawing_rules, replaying_units])
def test_ten_times_the_input_is_little_over_ten_times_the_work(job):
    async def ratio():
        small, large = [await lines_run(await job(size)) for size in (20, 200)]
        return large / small

    assert run(ratio()) < 11
