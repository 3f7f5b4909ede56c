"""Where Android starts the app: python-for-android insists on this name and place."""

import os
from pathlib import Path

from android.storage import app_storage_path

from ui import app
from ui.platform.android.device import android
from ui.platform.android.system import System

if __name__ == "__main__":
    # Beside the folder "app", which every update replaces.
    os.environ["KINGDOMINO_HOME"] = str(Path(app_storage_path()) / "data")
    app.run(android(System()))
