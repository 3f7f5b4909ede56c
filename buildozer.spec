[app]
title = Kingdomino companion
package.name = companion
package.domain = org.kingdominocompanion
version.regex = (?m)^version = "(.*)"
version.filename = %(source.dir)s/pyproject.toml

source.dir = .
source.include_exts = py,png,jpg,json,onnx,mo,wav
source.exclude_dirs = bin,build,dist,docs,fixtures,node_modules,tests,tools,models/training,ui/cli,ui/platform/browser,ui/platform/desktop,ui/web
# Kivy's recipe brings in charset_normalizer, whose newer Android wheels this python-for-android
# fails to install (kivy/buildozer#2051). The pin is noticed only with the underscore.
# libwebp is left out, since its recipe's version has a known overflow (CVE-2023-4863).
requirements = python3,kivy,numpy,opencv,pillow,sqlite3,pyjnius,android,babel,beautifulsoup4,soupsieve,typing_extensions,openpyxl,et_xmlfile,platformdirs,charset_normalizer==3.3.2

icon.filename = %(source.dir)s/ui/art/app-icon.png
presplash.filename = %(source.dir)s/ui/art/app-icon.png
android.presplash_color = #33263f
orientation = portrait,landscape,portrait-reverse,landscape-reverse
android.manifest.orientation = fullUser
fullscreen = 0

# From Android 10, the system's camera, its picker and the app's own files need no permission.
# So none is declared: CAMERA would even make the camera intent fail until it is granted.
android.minapi = 29
android.ndk_api = 29
android.api = 34
android.archs = arm64-v8a
# The app sends nothing anywhere, and that includes the system's cloud backup.
android.allow_backup = False
android.release_artifact = apk
android.accept_sdk_license = True

# Its recipes decide the versions of Python, Kivy, NumPy, OpenCV and Pillow.
p4a.branch = v2026.05.09

[buildozer]
log_level = 2
