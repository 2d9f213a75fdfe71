; Installs Provost for one user, with no administrator. tools/windows gives VERSION, TREE (what to install), MADE (the icon and the
; list of files) and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include WinVer.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Provost"
!define CLASSES "Software\Classes"
!define EDITOR "$INSTDIR\bin\provost-editor.exe"
!define VLOG_VERB "${CLASSES}\SystemFileAssociations\.vlog\shell\Provost"

Name Provost
BrandingText "Provost ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Provost"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${MADE}/provost.ico"
!define MUI_UNICON "${MADE}/provost.ico"
!define MUI_COMPONENTSPAGE_SMALLDESC
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Provost will be removed. Your games, modules and key stay where they are."
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro DeclareKind ending title
  WriteRegStr HKCU "${CLASSES}\Provost.${ending}" "" "${title}"
  WriteRegStr HKCU "${CLASSES}\Provost.${ending}\DefaultIcon" "" "${EDITOR},0"
  WriteRegStr HKCU "${CLASSES}\Provost.${ending}\shell\open\command" "" '"${EDITOR}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.${ending}\OpenWithProgids" "Provost.${ending}" ""
!macroend

!macro OwnKind ending title
  !insertmacro DeclareKind ${ending} "${title}"
  WriteRegStr HKCU "${CLASSES}\.${ending}" "" "Provost.${ending}"
!macroend

; Another program may have taken the ending since, as VASSAL has .vlog.
!macro ForgetKind ending
  DeleteRegKey HKCU "${CLASSES}\Provost.${ending}"
  DeleteRegValue HKCU "${CLASSES}\.${ending}\OpenWithProgids" "Provost.${ending}"
  ReadRegStr $0 HKCU "${CLASSES}\.${ending}" ""
  ${If} $0 == "Provost.${ending}"
    DeleteRegValue HKCU "${CLASSES}\.${ending}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${ending}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${ending}"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; A running program cannot be opened for writing. Without this, it would be left half replaced or half removed.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\bin\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\bin\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Provost is running. Close it, and then go on." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} 18362
    MessageBox MB_ICONSTOP "Provost needs Windows 10 of May 2019 or later, or Windows 11." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section "Provost" program
  SectionIn RO
  !insertmacro WaitUntilClosed provost-editor.exe
  !insertmacro WaitUntilClosed provost.exe
  ; So that no file of an earlier version stays behind.
  ${If} ${FileExists} "${EDITOR}"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  !insertmacro OwnKind pmod "Provost module"
  !insertmacro OwnKind pvar "Provost variant"
  !insertmacro OwnKind plog "Provost game"

  SetOutPath "$DOCUMENTS" ; where the shortcuts start
  CreateShortcut "$SMPROGRAMS\Provost.lnk" "${EDITOR}"
  CreateShortcut "$SMPROGRAMS\Provost Command Prompt.lnk" "$SYSDIR\cmd.exe" '/k ""$INSTDIR\bin\provost-prompt.cmd""'

  WriteRegStr HKCU "${ENTRY}" DisplayName Provost
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${EDITOR}"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Provost authors"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section "Offer to check VASSAL's logs" vassal
  !insertmacro DeclareKind vlog "VASSAL log"
  WriteRegStr HKCU "${VLOG_VERB}" "" "Check with Provost"
  WriteRegStr HKCU "${VLOG_VERB}\command" "" '"${EDITOR}" "%1"'
SectionEnd

Section
  !insertmacro TellExplorer
SectionEnd

!insertmacro MUI_FUNCTION_DESCRIPTION_BEGIN
  !insertmacro MUI_DESCRIPTION_TEXT ${program} "The editor, the board, the command line, the sample games and the manual."
  !insertmacro MUI_DESCRIPTION_TEXT ${vassal} "A right click on a .vlog offers Check with Provost. A double click still opens VASSAL."
!insertmacro MUI_FUNCTION_DESCRIPTION_END

Section Uninstall
  !insertmacro WaitUntilClosed provost-editor.exe
  !insertmacro WaitUntilClosed provost.exe
  ; Each file by its name, since a user may have saved his own among them.
  !include "${MADE}/installed.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Provost.lnk"
  Delete "$SMPROGRAMS\Provost Command Prompt.lnk"
  !insertmacro ForgetKind pmod
  !insertmacro ForgetKind pvar
  !insertmacro ForgetKind plog
  !insertmacro ForgetKind vlog
  DeleteRegKey HKCU "${VLOG_VERB}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
