import pytest

from pua.signals.files import is_result_file, project_path

ROOT = r"C:\Users\dev\shop"


@pytest.mark.parametrize("root", [ROOT, "c:/Users/dev/shop", "/c/Users/dev/shop"])
@pytest.mark.parametrize("spelling", [ROOT, r"c:\Users\dev\shop", "C:/Users/dev/shop", "/c/Users/dev/shop"])
def test_every_spelling_of_a_drive_names_the_same_file(root, spelling):
    assert project_path(f"{spelling}/tests/test_cart.py", "", root) == "tests/test_cart.py"
    assert project_path("test_cart.py", f"{spelling}/tests", root) == "tests/test_cart.py"


def test_a_path_with_a_drive_does_not_depend_on_the_directory():
    assert project_path(rf"{ROOT}\src\cart.py", "tests", ROOT) == "src/cart.py"


@pytest.mark.parametrize("path", [r"D:\Users\dev\shop\cart.py", r"C:\Users\dev\shop2\cart.py"])
def test_a_path_outside_the_project_stays_as_it_came(path):
    assert project_path(path, "", ROOT) == path


def test_a_report_is_known_by_its_name_after_a_backslash():
    assert is_result_file(rf"{ROOT}\junit.xml")
