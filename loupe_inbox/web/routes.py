from flask import Blueprint


def add_to(blueprint: Blueprint) -> None:
    blueprint.add_url_rule("/", "index", lambda: "")
    blueprint.add_url_rule("/projects/<project_id>", "project", lambda project_id: "")


def is_background_request() -> bool:
    return False
