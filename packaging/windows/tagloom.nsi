; The Windows installer. packaging/bundle-windows builds it.
; It installs for one user, so it needs no administrator. Libraries lie elsewhere, and stay.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode" ; Debian's NSIS has it, and Wine may need it
    Target amd64-unicode
!else
    Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include LogicLib.nsh
!include x64.nsh

!define DIST "..\..\dist"
!define BUNDLE "${DIST}\windows\tagloom"
!define WINDOW "$INSTDIR\tagloom-window.exe"
!define REGISTERED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tagloom"

Name Tagloom
OutFile "${DIST}\Tagloom-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Tagloom"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Tagloom
VIAddVersionKey FileDescription "Tagloom's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See the licences folder"

!define MUI_ICON "${BUNDLE}\tagloom.ico"
!define MUI_UNICON "${BUNDLE}\tagloom.ico"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE SimpChinese

; Windows refuses to open a running program for writing.
!macro RequireClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL "Please close Tagloom first." /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; By name, so that nothing else in the folder is ever deleted.
!macro RemoveProgram
    !insertmacro RequireClosed tagloom-window.exe
    !insertmacro RequireClosed tagloom.exe
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "${WINDOW}"
    Delete "$INSTDIR\tagloom.exe"
    Delete "$INSTDIR\tagloom.ico"
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
        MessageBox MB_OK "Tagloom needs 64-bit Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram ; or an earlier version's libraries would be loaded
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; the shortcut starts there, and so do the dialogs that save a file
    CreateShortcut "$SMPROGRAMS\Tagloom.lnk" "${WINDOW}"
    WriteRegStr HKCU "${REGISTERED}" DisplayName Tagloom
    WriteRegStr HKCU "${REGISTERED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${REGISTERED}" DisplayIcon "$INSTDIR\tagloom.ico"
    WriteRegStr HKCU "${REGISTERED}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${REGISTERED}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${REGISTERED}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${REGISTERED}" NoModify 1
    WriteRegDWORD HKCU "${REGISTERED}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\Tagloom.lnk"
    DeleteRegKey HKCU "${REGISTERED}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
