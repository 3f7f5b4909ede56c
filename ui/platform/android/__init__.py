"""The app on Android. No APK has been built or run yet; `docs/phones.md` says what is tested."""
