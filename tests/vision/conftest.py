import pytest

from tests.helpers import encoded
from vision import Reader, load_photo


@pytest.fixture(scope="package")
def study():
    reader = Reader()
    return lambda image, rules=None: reader.study(
        load_photo(encoded(image, "JPEG", quality=90)), rules
    )


@pytest.fixture(scope="package")
def read(study):
    return lambda image, rules=None: study(image, rules).readings
