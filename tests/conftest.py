import pytest
from hypothesis import HealthCheck, settings

from companion.packaging import bundle

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    bundle.build(folder)
    return folder
