@rem Lets this prompt find provost, and leaves the user's own PATH as it is.
@set "PATH=%~dp0;%PATH%"
@provost --help
