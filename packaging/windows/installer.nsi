; Installs Waxseal for one user, so it needs no administrator. `package` defines VERSION, FOLDER, REMOVAL, ICON and OUTPUT.

; Debian's NSIS can make a 64-bit installer, which a Wine with no 32-bit half can run.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
; This compressor's licence, like that of NSIS, asks for no notice in an installer.
SetCompressor /SOLID zlib
ManifestDPIAware true
RequestExecutionLevel user

Name "Waxseal"
BrandingText "Waxseal ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Waxseal"

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Waxseal"
!define CLASSES "Software\Classes"
!define TYPE "Waxseal.Record"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\waxseal.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language NAME RECORD DATA_STAYS RUNNING
  !insertmacro MUI_LANGUAGE "${NAME}"
  LangString Record ${LANG_${NAME}} "${RECORD}"
  LangString DataStays ${LANG_${NAME}} "${DATA_STAYS}"
  LangString Running ${LANG_${NAME}} "${RUNNING}"
!macroend
!insertmacro Language English "Waxseal game record" \
  "Waxseal will be removed. Your games and settings stay." "Waxseal is running. Close it, and try again."
!insertmacro Language German "Waxseal-Aufzeichnung" \
  "Waxseal wird entfernt. Deine Spiele und Einstellungen bleiben." "Waxseal läuft noch. Schließe es und versuche es erneut."
!insertmacro Language Latvian "Waxseal spēles ieraksts" \
  "Waxseal tiks noņemts. Tavas spēles un iestatījumi paliks." "Waxseal vēl darbojas. Aizver to un mēģini vēlreiz."
!insertmacro Language PortugueseBR "Registro de partida do Waxseal" \
  "O Waxseal será removido. Suas partidas e configurações ficam." "O Waxseal está aberto. Feche-o e tente de novo."
!insertmacro Language Russian "Запись игры Waxseal" \
  "Waxseal будет удалён. Ваши игры и настройки останутся." "Waxseal запущен. Закройте его и повторите попытку."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Waxseal"
VIAddVersionKey /LANG=0 FileDescription "Waxseal Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT OR Apache-2.0"

; Windows cannot delete a running program. So this goes first, and stops everything if it fails.
!macro RemoveProgram
  again:
  Delete "$INSTDIR\waxseal.exe"
  ${If} ${FileExists} "$INSTDIR\waxseal.exe"
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY again
    Abort
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  ; An earlier version's uninstaller knows which files that version had.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Waxseal.lnk" "$INSTDIR\waxseal.exe"

  WriteRegStr HKCU "${CLASSES}\.waxseal" "" "${TYPE}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "$(Record)"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" '"$INSTDIR\waxseal.exe",0'
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\waxseal.exe" replay "%1"'
  ${RefreshShellIcons}

  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Waxseal"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\waxseal.exe"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; The player's data is in $LOCALAPPDATA\waxseal, which this leaves alone.
Section Uninstall
  !insertmacro RemoveProgram
  !include "${REMOVAL}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Waxseal.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.waxseal" ""
  ${If} $0 == "${TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.waxseal"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${un.RefreshShellIcons}
SectionEnd
