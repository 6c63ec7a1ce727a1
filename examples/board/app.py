from myboard import Task, Workspace, app, db

from loupe_inbox import Board, Card, Inbox, Project, Role


class MyBoard(Board):
    id_type = int

    def projects(self, ids):
        rows = Workspace.query if ids is None else Workspace.query.filter(Workspace.id.in_(ids))
        return [Project(id=row.id, name=row.name) for row in rows]

    def role(self, user_id, project_id):
        workspace = db.session.get(Workspace, project_id)
        return Role.OWNER if workspace and workspace.owner_id == user_id else None

    def cards(self, project_id, ids):
        rows = Task.query.filter_by(workspace_id=project_id)
        rows = rows.filter_by(done=False) if ids is None else rows.filter(Task.id.in_(ids))
        return [Card(id=row.id, title=row.title, finished=row.done) for row in rows]


inbox = Inbox(MyBoard())
inbox.init_app(app, url_prefix="/inbox")
