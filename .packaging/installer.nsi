; The Windows installer. make_installer.py defines VERSION, FOLDER, KILOBYTES, ICON and OUT.
; It installs for one user, so it needs no administrator.

; Debian's NSIS can make a 64-bit installer, which 64-bit Wine needs. NSIS for Windows cannot.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

Name "Word Ladder"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Word Ladder"
BrandingText "Word Ladder ${VERSION}"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\WordLadder"
!define SHORTCUT "$SMPROGRAMS\Word Ladder.lnk"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Word Ladder ${VERSION} for you, and adds it to the \
    Start menu.$\n$\nAny puzzles and word lists that you have saved are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\WordLadder.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Word Ladder. Your saved puzzles and word lists \
    are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Names what it removes, as the folder may hold other things.
!macro RemoveProgram
    ; Windows will not delete a running program, and then its libraries must stay too.
    ${Do}
        Delete "$INSTDIR\WordLadder.exe"
        ${IfNot} ${FileExists} "$INSTDIR\WordLadder.exe"
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Word Ladder, then choose Retry." \
            /SD IDCANCEL IDRETRY +2
        Abort "Word Ladder is still open."
    ${Loop}
    Delete "$INSTDIR\wordladder-cli.exe"
    Delete "$INSTDIR\LICENSE.txt"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
!macroend

Section
    ; An older version's leftover libraries could be loaded by this one.
    ${If} ${FileExists} "$INSTDIR\WordLadder.exe"
        !insertmacro RemoveProgram
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\WordLadder.exe"

    WriteRegStr HKCU "${KEY}" DisplayName "Word Ladder"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\WordLadder.exe"
    WriteRegStr HKCU "${KEY}" Publisher "The Word Ladder authors"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "${SHORTCUT}"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
