<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>About</name>
    <message>
        <source>Tagloom {} suggests keywords for photos, and learns your own.

The icons are Lucide's, the place names GeoNames', and the map is Natural Earth's.</source>
        <translation>Tagloom {} schlägt Stichwörter für Fotos vor und lernt Ihre eigenen.

Die Symbole stammen von Lucide, die Ortsnamen von GeoNames und die Karte von Natural Earth.</translation>
    </message>
</context>
<context>
    <name>Albums</name>
    <message>
        <source>New Album</source>
        <translation>Neues Album</translation>
    </message>
    <message>
        <source>Add to an Album</source>
        <translation>Zu einem Album hinzufügen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Added to “{}”.</source>
        <translation>Zu „{}“ hinzugefügt.</translation>
    </message>
    <message>
        <source>Taken out of “{}”.</source>
        <translation>Aus „{}“ entfernt.</translation>
    </message>
    <message>
        <source>Change Album</source>
        <translation>Album ändern</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Neues Album …</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Accept in Bulk</source>
        <translation>Gesammelt annehmen</translation>
    </message>
    <message>
        <source>Confidence needed</source>
        <translation>Nötige Sicherheit</translation>
    </message>
    <message>
        <source>Put them under</source>
        <translation>Einordnen unter</translation>
    </message>
    <message>
        <source>Parent keyword</source>
        <translation>Übergeordnetes Stichwort</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Stichwort</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Keywords to accept</source>
        <translation>Anzunehmende Stichwörter</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle ankreuzen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Keines ankreuzen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln photo(s), accept suggestions from</source>
        <translation>
            <numerusform>Für %Ln Foto Vorschläge annehmen ab</numerusform>
            <numerusform>Für %Ln Fotos Vorschläge annehmen ab</numerusform>
        </translation>
    </message>
    <message>
        <source>These keywords are marked as the machine's. They never teach it, and Keywords › Remove Bulk Keywords takes them all off again.</source>
        <translation>Diese Stichwörter werden als automatisch gekennzeichnet. Tagloom lernt nicht aus ihnen, und „Stichwörter › Automatische Stichwörter entfernen“ nimmt sie alle wieder weg.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt …</translation>
    </message>
    <message>
        <source>new word</source>
        <translation>neues Wort</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln Stichwort</numerusform>
            <numerusform>%Ln Stichwörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>{} for {}</source>
        <translation>{} für {}</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>The arrows move the map, and + and − zoom it.</source>
        <translation>Die Pfeiltasten verschieben die Karte, + und − zoomen.</translation>
    </message>
</context>
<context>
    <name>CaptionBox</name>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Add a caption</source>
        <translation>Bildunterschrift hinzufügen</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>cannot be read: {}</source>
        <translation>nicht lesbar: {}</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>die Datei fehlt</translation>
    </message>
    <message>
        <source>the file is offline</source>
        <translation>die Datei ist offline</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the file is empty; restore it from a backup</source>
        <translation>die Datei ist leer; stellen Sie sie aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>the file is cut short; restore it from a backup</source>
        <translation>die Datei ist unvollständig; stellen Sie sie aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>damaged or cut short; restore it from a backup</source>
        <translation>beschädigt oder unvollständig; stellen Sie die Datei aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>damaged or cut short: none of its frames can be decoded</source>
        <translation>beschädigt oder unvollständig: Kein Einzelbild lässt sich dekodieren</translation>
    </message>
    <message>
        <source>damaged or cut short: {}</source>
        <translation>beschädigt oder unvollständig: {}</translation>
    </message>
    <message>
        <source>damaged, or not in a photo format that Tagloom reads</source>
        <translation>beschädigt oder in einem Fotoformat, das Tagloom nicht liest</translation>
    </message>
    <message>
        <source>damaged, or not in a video format that Tagloom reads</source>
        <translation>beschädigt oder in einem Videoformat, das Tagloom nicht liest</translation>
    </message>
    <message>
        <source>damaged, or a RAW format that LibRaw lacks: {}</source>
        <translation>beschädigt oder in einem RAW-Format, das LibRaw nicht kennt: {}</translation>
    </message>
    <message>
        <source>its video codec is not one that Tagloom reads</source>
        <translation>Tagloom liest diesen Video-Codec nicht</translation>
    </message>
    <message>
        <source>it has no picture, only sound or data</source>
        <translation>enthält kein Bild, nur Ton oder Daten</translation>
    </message>
    <message>
        <source>too large for the memory that is free</source>
        <translation>zu groß für den freien Arbeitsspeicher</translation>
    </message>
    <message>
        <source>{} x {} pixels is over the limit of {} megapixels</source>
        <translation>{} × {} Pixel überschreiten die Grenze von {} Megapixeln</translation>
    </message>
    <message>
        <source>it is only in the cloud; fetch it first</source>
        <translation>liegt nur in der Cloud; laden Sie die Datei zuerst herunter</translation>
    </message>
    <message>
        <source>it cannot be fetched: {}</source>
        <translation>lässt sich nicht herunterladen: {}</translation>
    </message>
    <message>
        <source>not a photo format that Tagloom reads</source>
        <translation>kein Fotoformat, das Tagloom liest</translation>
    </message>
    <message>
        <source>the folder cannot be read: {}</source>
        <translation>der Ordner ist nicht lesbar: {}</translation>
    </message>
    <message>
        <source>the folder is missing or empty; its photos are kept as offline until it is back</source>
        <translation>der Ordner fehlt oder ist leer; seine Fotos gelten als offline, bis er wieder da ist</translation>
    </message>
    <message>
        <source>it vanished during the scan; scan again when it is back</source>
        <translation>beim Einlesen verschwunden; lesen Sie neu ein, wenn es wieder da ist</translation>
    </message>
    <message>
        <source>{} belongs to another program; export the photos from that</source>
        <translation>{} gehört einem anderen Programm; exportieren Sie die Fotos dort</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}. It was left untouched; repair it or move it away.</source>
        <translation>die Sidecar-Datei {} ist unbrauchbar: {}. Sie blieb unverändert; reparieren oder verschieben Sie sie.</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}.</source>
        <translation>die Sidecar-Datei {} ist unbrauchbar: {}.</translation>
    </message>
    <message>
        <source>it is not valid XML ({})</source>
        <translation>kein gültiges XML ({})</translation>
    </message>
    <message>
        <source>it is not XMP</source>
        <translation>kein XMP</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>sie ist leer</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>sie ist unvollständig</translation>
    </message>
    <message>
        <source>{} cannot be written: {}. The keywords stay pending; export again when that is put right.</source>
        <translation>{} lässt sich nicht schreiben: {}. Die Stichwörter bleiben vorgemerkt; exportieren Sie erneut, wenn das behoben ist.</translation>
    </message>
    <message>
        <source>the photo is offline. Its keywords stay pending until it is back.</source>
        <translation>das Foto ist offline. Seine Stichwörter bleiben vorgemerkt, bis es wieder da ist.</translation>
    </message>
    <message>
        <source>the file holds another picture by now. Scan again.</source>
        <translation>die Datei enthält inzwischen ein anderes Bild. Lesen Sie neu ein.</translation>
    </message>
    <message>
        <source>nothing was written into the photo: {}</source>
        <translation>in das Foto wurde nichts geschrieben: {}</translation>
    </message>
    <message>
        <source>it is a motion photo, whose clip ExifTool would move</source>
        <translation>es ist ein Bewegtfoto, dessen Clip ExifTool verschieben würde</translation>
    </message>
    <message>
        <source>Writing into photos needs ExifTool, which is missing. {}.</source>
        <translation>Zum Schreiben in Fotos wird ExifTool gebraucht, das aber fehlt. {}.</translation>
    </message>
    <message>
        <source>{} cannot be written: {}.</source>
        <translation>{} lässt sich nicht schreiben: {}.</translation>
    </message>
    <message>
        <source>{} cannot be read: {}.</source>
        <translation>{} ist nicht lesbar: {}.</translation>
    </message>
    <message>
        <source>{} is there already, and is never replaced. Choose another name.</source>
        <translation>{} gibt es schon und wird nie ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>{} is a file. Share to a folder, or to a new .zip file.</source>
        <translation>{} ist eine Datei. Teilen Sie in einen Ordner oder eine neue .zip-Datei.</translation>
    </message>
    <message>
        <source>{} is named like a photo or a sidecar. Choose another name.</source>
        <translation>{} heißt wie ein Foto oder eine Sidecar-Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Tagloom cannot take the metadata out of a video in {}</source>
        <translation>Tagloom kann aus einem Video im Format {} keine Metadaten entfernen</translation>
    </message>
    <message>
        <source>its streams cannot be copied: {}</source>
        <translation>die Datenströme lassen sich nicht kopieren: {}</translation>
    </message>
    <message>
        <source>{} was to be kept, but has since gone or been rejected. Nothing changed.</source>
        <translation>{} sollte bleiben, fehlt aber inzwischen oder wurde abgelehnt. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The model could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>Das Modell ließ sich nicht herunterladen: {}. Prüfen Sie die Verbindung und versuchen Sie es erneut, oder: {}.</translation>
    </message>
    <message>
        <source>{} could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>{} ließ sich nicht herunterladen: {}. Prüfen Sie die Verbindung und versuchen Sie es erneut, oder: {}.</translation>
    </message>
    <message>
        <source>The face model</source>
        <translation>Das Gesichtsmodell</translation>
    </message>
    <message>
        <source>The model for text in pictures</source>
        <translation>Das Modell für Text in Bildern</translation>
    </message>
    <message>
        <source>{} is not a backup that can be restored: {}.</source>
        <translation>{} ist keine Sicherung, die sich wiederherstellen lässt: {}.</translation>
    </message>
    <message>
        <source>{} is not a date. Write 2019-07-14 10:30, or 2019-07-14, 2019-07 or 2019 alone.</source>
        <translation>{} ist kein Datum. Schreiben Sie 2019-07-14 10:30 oder nur 2019-07-14, 2019-07 oder 2019.</translation>
    </message>
    <message>
        <source>In {} the day and the month can swap. Put the year first.</source>
        <translation>In {} sind Tag und Monat verwechselbar. Beginnen Sie mit dem Jahr.</translation>
    </message>
    <message>
        <source>A date lies between the years {} and {}.</source>
        <translation>Ein Datum muss zwischen den Jahren {} und {} liegen.</translation>
    </message>
    <message>
        <source>{} lies in the future.</source>
        <translation>{} liegt in der Zukunft.</translation>
    </message>
    <message>
        <source>{} is not a duration. Write +1h30m or -2d, with y, mo, w, d, h, m and s.</source>
        <translation>{} ist keine Dauer. Schreiben Sie +1h30m oder -2d, mit y, mo, w, d, h, m und s.</translation>
    </message>
    <message>
        <source>{} is not a position. Write it as 60.39,5.32, latitude first.</source>
        <translation>{} ist keine Position. Schreiben Sie 60.39,5.32, den Breitengrad zuerst.</translation>
    </message>
    <message>
        <source>{} is not a time zone. Write it as Europe/Oslo or +02:00.</source>
        <translation>{} ist keine Zeitzone. Schreiben Sie Europe/Oslo oder +02:00.</translation>
    </message>
    <message>
        <source>{} is ambiguous. Choose one of: {}{}.</source>
        <translation>{} ist mehrdeutig. Zur Wahl stehen: {}{}.</translation>
    </message>
    <message>
        <source>The gazetteer has no town, region or country called {}. Name a town near it, or give the position.</source>
        <translation>Das Ortsverzeichnis kennt keinen Ort, keine Region und kein Land namens {}. Nennen Sie einen Ort in der Nähe oder die Position.</translation>
    </message>
    <message>
        <source>{} is not a GPX file, or is damaged: {}.</source>
        <translation>{} ist keine GPX-Datei oder ist beschädigt: {}.</translation>
    </message>
    <message>
        <source>{} has no times, so it cannot tell where a photo was taken.</source>
        <translation>{} enthält keine Zeiten und verrät daher nicht, wo ein Foto entstand.</translation>
    </message>
    <message>
        <source>A keyword cannot be empty.</source>
        <translation>Ein Stichwort darf nicht leer sein.</translation>
    </message>
    <message>
        <source>{} cannot be moved under itself.</source>
        <translation>{} lässt sich nicht unter sich selbst verschieben.</translation>
    </message>
    <message>
        <source>{} is not a built-in word.</source>
        <translation>{} ist kein eingebautes Wort.</translation>
    </message>
    <message>
        <source>{} holds keywords of your own. Choose a new parent, such as Auto.</source>
        <translation>{} enthält eigene Stichwörter von Ihnen. Wählen Sie ein neues übergeordnetes, etwa Auto.</translation>
    </message>
    <message>
        <source>After {}: write one of {}</source>
        <translation>Schreiben Sie nach {}: eines von {}</translation>
    </message>
    <message>
        <source>After {}: write a number, as {}</source>
        <translation>Schreiben Sie nach {}: eine Zahl, etwa {}</translation>
    </message>
    <message>
        <source>Write a date as {}</source>
        <translation>Schreiben Sie ein Datum als {}</translation>
    </message>
    <message>
        <source>Write a rating as 3, &gt;=3 or 2..4</source>
        <translation>Schreiben Sie eine Bewertung als 3, &gt;=3 oder 2..4</translation>
    </message>
    <message>
        <source>{} is not a field. Put it in quotes, or use one of {}</source>
        <translation>{} ist kein Feld. Setzen Sie es in Anführungszeichen, oder verwenden Sie eines von {}</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Schreibgeschütztes Dateisystem</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Speicherplatz mehr auf dem Gerät</translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message>
        <source>title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>alt text</source>
        <translation>Alternativtext</translation>
    </message>
    <message>
        <source>creator</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>label</source>
        <translation>Farbmarkierung</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>place names</source>
        <translation>Ortsnamen</translation>
    </message>
    <message>
        <source>removed: {}</source>
        <translation>entfernt: {}</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Show Where</source>
        <translation>Stelle zeigen</translation>
    </message>
    <message>
        <source>Yes, it is</source>
        <translation>Ja, trifft zu</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Vorheriges Foto</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Nächstes Foto</translation>
    </message>
    <message>
        <source>Back to the Page</source>
        <translation>Zurück zur Seite</translation>
    </message>
    <message>
        <source>Enlarged photo</source>
        <translation>Vergrößertes Foto</translation>
    </message>
</context>
<context>
    <name>CloudBanner</name>
    <message>
        <source>Fetch…</source>
        <translation>Herunterladen …</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are only in the cloud.</source>
        <translation>
            <numerusform>%Ln Foto liegt nur in der Cloud.</numerusform>
            <numerusform>%Ln Fotos liegen nur in der Cloud.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} (%Ln photo(s))</source>
        <translation>
            <numerusform>{} (%Ln Foto)</numerusform>
            <numerusform>{} (%Ln Fotos)</numerusform>
        </translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Anderer Ordner …</translation>
    </message>
    <message>
        <source>Fetch from the Cloud</source>
        <translation>Aus der Cloud herunterladen</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>X rejects the framed photo, and 1 to 5 rate it.</source>
        <translation>X lehnt das umrahmte Foto ab, 1 bis 5 bewerten es.</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Vorheriges Foto</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Nächstes Foto</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Vergrößern oder verkleinern</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
</context>
<context>
    <name>CompletingBox</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>Culling</name>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Take the Rejection Back</source>
        <translation>Ablehnung zurücknehmen</translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation>Farbmarkierung ändern</translation>
    </message>
</context>
<context>
    <name>DescribePanel</name>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>2019-07-14 10:30, or a year alone</source>
        <translation>2019-07-14 10:30 oder nur ein Jahr</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>Breitengrad, Längengrad</translation>
    </message>
    <message>
        <source>Apply Template</source>
        <translation>Vorlage anwenden</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line</source>
        <translation>Umschalt+Eingabe: neue Zeile</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Alternativtext</translation>
    </message>
    <message>
        <source>For those who cannot see the picture</source>
        <translation>Für alle, die das Bild nicht sehen</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Verschieben …</translation>
    </message>
    <message>
        <source>Shift the dates</source>
        <translation>Aufnahmezeiten verschieben</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten …</translation>
    </message>
    <message>
        <source>Edit the template</source>
        <translation>Vorlage bearbeiten</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Farbmarkierung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>%Ln Foto ausgewählt</numerusform>
            <numerusform>%Ln Fotos ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Beschreiben</translation>
    </message>
    <message>
        <source>Set Date</source>
        <translation>Datum festlegen</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Position festlegen</translation>
    </message>
</context>
<context>
    <name>DetailNames</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Alternativtext</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Colour label</source>
        <translation>Farbmarkierung</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
</context>
<context>
    <name>DuplicatesPage</name>
    <message>
        <source>Resolve All…</source>
        <translation>Alle bereinigen …</translation>
    </message>
    <message>
        <source>Earlier sets</source>
        <translation>Vorherige Gruppen</translation>
    </message>
    <message>
        <source>More sets</source>
        <translation>Weitere Gruppen</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Looking for copies…</source>
        <translation>Kopien werden gesucht …</translation>
    </message>
    <message>
        <source>Sets of duplicates</source>
        <translation>Gruppen von Duplikaten</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s)</source>
        <translation>
            <numerusform>%Ln Gruppe</numerusform>
            <numerusform>%Ln Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>More may be found while the photos are analysed.</source>
        <translation>Während der Analyse können weitere hinzukommen.</translation>
    </message>
    <message>
        <source>Click a file to keep it. The others are rejected, and not deleted.</source>
        <translation>Klicken Sie auf die Datei, die bleiben soll. Die anderen werden abgelehnt, nicht gelöscht.</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Keine Duplikate</translation>
    </message>
    <message>
        <source>No photo is here more than once.</source>
        <translation>Kein Foto ist mehrfach vorhanden.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Keep Too</source>
        <translation>Auch behalten</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Bereinigt</translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln file(s)? The files that are kept get their keywords, ratings and facts. No file is deleted, and this can be undone.</source>
        <translation>
            <numerusform>%Ln Datei ablehnen? Die behaltenen Dateien übernehmen Stichwörter, Bewertungen und Angaben. Es wird keine Datei gelöscht, und es lässt sich rückgängig machen.</numerusform>
            <numerusform>%Ln Dateien ablehnen? Die behaltenen Dateien übernehmen Stichwörter, Bewertungen und Angaben. Es wird keine Datei gelöscht, und es lässt sich rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resolve Duplicates</source>
        <translation>Duplikate bereinigen</translation>
    </message>
    <message>
        <source>Rejected file</source>
        <translation>Abgelehnte Datei</translation>
    </message>
    <message>
        <source>The keeper has</source>
        <translation>Die behaltene hat</translation>
    </message>
    <message>
        <source>It did not get</source>
        <translation>Nicht übernommen</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Where the files disagree, the keeper's own value stands.</source>
        <translation>Wo sich die Dateien widersprechen, gilt der Wert der behaltenen.</translation>
    </message>
</context>
<context>
    <name>ExploreHint</name>
    <message>
        <source>Tagloom has begun to recognise what is in your photos.</source>
        <translation>Tagloom hat begonnen zu erkennen, was auf Ihren Fotos ist.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>What the photos show</source>
        <translation>Was die Fotos zeigen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen …</translation>
    </message>
    <message>
        <source>What Tagloom has found in your photos</source>
        <translation>Was Tagloom in Ihren Fotos gefunden hat</translation>
    </message>
    <message>
        <source>Add a folder, and its people, places and subjects appear here.</source>
        <translation>Fügen Sie einen Ordner hinzu, dann erscheinen hier seine Personen, Orte und Motive.</translation>
    </message>
    <message>
        <source>Nothing found yet</source>
        <translation>Noch nichts gefunden</translation>
    </message>
    <message>
        <source>More appears here as the photos are analysed.</source>
        <translation>Während die Fotos analysiert werden, kommt hier mehr hinzu.</translation>
    </message>
    <message>
        <source>To see what is in the pictures, download the model from the Model menu.</source>
        <translation>Um zu sehen, was auf den Bildern ist, laden Sie das Modell im Menü „Modell“ herunter.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln Foto</numerusform>
            <numerusform>%Ln Fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>%Ln prüfen</numerusform>
            <numerusform>%Ln prüfen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>Export the Shown Photos' Keywords</source>
        <translation>Stichwörter der gezeigten Fotos exportieren</translation>
    </message>
    <message>
        <source>Back Up the Library</source>
        <translation>Bibliothek sichern</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Bibliothek wiederherstellen</translation>
    </message>
    <message>
        <source>Replace the library with {}? What it holds now is kept in {}.</source>
        <translation>Die Bibliothek durch {} ersetzen? Ihr jetziger Inhalt wird in {} aufbewahrt.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Wrote {}.</source>
        <translation>{} wurde geschrieben.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The program that will read the keywords</source>
        <translation>Das Programm, das die Stichwörter lesen soll</translation>
    </message>
    <message>
        <source>All that is not exported yet</source>
        <translation>Alles noch nicht Exportierte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s)</source>
        <translation>
            <numerusform>%Ln ausgewähltes Foto</numerusform>
            <numerusform>%Ln ausgewählte Fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>Alle Fotos</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>Welche Fotos</translation>
    </message>
    <message>
        <source>Also write into the photos themselves</source>
        <translation>Auch in die Fotos selbst schreiben</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>for</source>
        <translation>für</translation>
    </message>
    <message>
        <source>Comparing with the files…</source>
        <translation>Vergleich mit den Dateien …</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sidecar(s) to write.</source>
        <translation>
            <numerusform>%Ln Sidecar-Datei ist zu schreiben.</numerusform>
            <numerusform>%Ln Sidecar-Dateien sind zu schreiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to write into.</source>
        <translation>
            <numerusform>In %Ln Foto wird geschrieben.</numerusform>
            <numerusform>In %Ln Fotos wird geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your photos are not changed.</source>
        <translation>Ihre Fotos werden nicht verändert.</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>Alles ist aktuell.</translation>
    </message>
    <message>
        <source>This program sees a JPEG's keywords only if they are written into it.</source>
        <translation>Dieses Programm sieht die Stichwörter eines JPEGs nur, wenn sie hineingeschrieben werden.</translation>
    </message>
    <message>
        <source>This changes your JPEG, HEIC, TIFF, PNG and DNG files. ExifTool writes a copy of each, and the copy replaces the photo only if its picture is unchanged. Other RAW files and videos are never touched. Your backup program will see the photos as changed.</source>
        <translation>Das ändert Ihre JPEG-, HEIC-, TIFF-, PNG- und DNG-Dateien. ExifTool schreibt von jeder eine Kopie, und diese ersetzt das Foto nur, wenn ihr Bild unverändert ist. Andere RAW-Dateien und Videos bleiben unberührt. Ihr Sicherungsprogramm wird die Fotos als geändert ansehen.</translation>
    </message>
    <message>
        <source>Write into the Photos?</source>
        <translation>In die Fotos schreiben?</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Exporting… Closing this stops after the present file.</source>
        <translation>Export läuft … Schließen beendet ihn nach der aktuellen Datei.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln file(s).</source>
        <translation>
            <numerusform>%Ln Datei geschrieben.</numerusform>
            <numerusform>%Ln Dateien geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed, and can be exported later.</source>
        <translation>
            <numerusform>%Ln ist fehlgeschlagen und kann später exportiert werden.</numerusform>
            <numerusform>%Ln sind fehlgeschlagen und können später exportiert werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>New file:</source>
        <translation>Neue Datei:</translation>
    </message>
</context>
<context>
    <name>FaceForm</name>
    <message>
        <source>Drag the box or its corners. Alt+arrows move it, and with Shift resize it.</source>
        <translation>Ziehen Sie den Rahmen oder seine Ecken. Alt+Pfeiltasten verschieben ihn, mit Umschalt ändern sie die Größe.</translation>
    </message>
    <message>
        <source>Keep (Enter)</source>
        <translation>Übernehmen (Eingabe)</translation>
    </message>
    <message>
        <source>Delete the box (Alt+Del)</source>
        <translation>Rahmen löschen (Alt+Entf)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Abbrechen (Esc)</translation>
    </message>
</context>
<context>
    <name>FaceLabels</name>
    <message>
        <source>Change the name {}</source>
        <translation>Den Namen {} ändern</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{}?</translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>Ist das {}?</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Namen eingeben</translation>
    </message>
    <message>
        <source>Name this face</source>
        <translation>Dieses Gesicht benennen</translation>
    </message>
</context>
<context>
    <name>FacesView</name>
    <message>
        <source>Show Photos</source>
        <translation>Fotos zeigen</translation>
    </message>
    <message>
        <source>Back to all people</source>
        <translation>Zurück zu allen Personen</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Gesichter</translation>
    </message>
    <message>
        <source>Split Off</source>
        <translation>Abtrennen</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>Nicht diese Person</translation>
    </message>
    <message>
        <source>Unnamed group</source>
        <translation>Unbenannte Gruppe</translation>
    </message>
    <message>
        <source>Select the faces that do not belong. A double click opens a photo.</source>
        <translation>Wählen Sie die Gesichter aus, die nicht dazugehören. Ein Doppelklick öffnet das Foto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln Foto</numerusform>
            <numerusform>%Ln Fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>Ist das {}?</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Face {}</source>
        <translation>Gesicht {}</translation>
    </message>
    <message>
        <source>Name Selected…</source>
        <translation>Auswahl benennen …</translation>
    </message>
    <message>
        <source>Name All…</source>
        <translation>Alle benennen …</translation>
    </message>
    <message numerus="yes">
        <source>Confirm %Ln</source>
        <translation>
            <numerusform>%Ln bestätigen</numerusform>
            <numerusform>%Ln bestätigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
</context>
<context>
    <name>FactSheet</name>
    <message>
        <source>From the file's name</source>
        <translation>Aus dem Dateinamen</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Ohne Datum</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear: {}</source>
        <translation>Leeren: {}</translation>
    </message>
    <message>
        <source>Differs among the photos</source>
        <translation>Je nach Foto verschieden</translation>
    </message>
</context>
<context>
    <name>Filmstrip</name>
    <message>
        <source>Filmstrip</source>
        <translation>Filmstreifen</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Farbmarkierung</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Show only the photos that have no keywords</source>
        <translation>Nur Fotos ohne Stichwörter zeigen</translation>
    </message>
    <message>
        <source>Untagged</source>
        <translation>Ohne Stichwort</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Alle Kameras</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Alle Sterne</translation>
    </message>
    <message>
        <source>{} or more</source>
        <translation>{} oder mehr</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Keine Sterne</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Alle Farben</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Alle Typen</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>RAW files</source>
        <translation>RAW-Dateien</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>Screenshots</translation>
    </message>
    <message>
        <source>Panoramas</source>
        <translation>Panoramen</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Schwarzweiß</translation>
    </message>
    <message>
        <source>Blurry</source>
        <translation>Unscharf</translation>
    </message>
</context>
<context>
    <name>FolderActions</name>
    <message>
        <source>Add a Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Take {} out of the library? No file is deleted, and its keywords are there again if you add it later.</source>
        <translation>{} aus der Bibliothek nehmen? Es wird keine Datei gelöscht, und die Stichwörter sind wieder da, wenn Sie den Ordner später erneut hinzufügen.</translation>
    </message>
    <message>
        <source>Remove Folder</source>
        <translation>Ordner entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Where Is It Now?</source>
        <translation>Wo liegt er jetzt?</translation>
    </message>
</context>
<context>
    <name>FolderWatch</name>
    <message numerus="yes">
        <source>Found %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln Foto gefunden.</numerusform>
            <numerusform>%Ln Fotos gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln other file(s)</source>
        <translation>
            <numerusform>%Ln andere Datei übergangen</numerusform>
            <numerusform>%Ln andere Dateien übergangen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something was set aside for %Ln photo(s), and needs a look.</source>
        <translation>
            <numerusform>Bei %Ln Foto wurde etwas zurückgestellt. Bitte sehen Sie nach.</numerusform>
            <numerusform>Bei %Ln Fotos wurde etwas zurückgestellt. Bitte sehen Sie nach.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
</context>
<context>
    <name>GroupGrid</name>
    <message>
        <source>People and unnamed groups</source>
        <translation>Personen und unbenannte Gruppen</translation>
    </message>
</context>
<context>
    <name>GroupsView</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen …</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Forget All Faces…</source>
        <translation>Alle Gesichter vergessen …</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Show All Faces</source>
        <translation>Alle Gesichter zeigen</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Benannt</translation>
    </message>
    <message>
        <source>Not named yet</source>
        <translation>Noch nicht benannt</translation>
    </message>
    <message>
        <source>Seen once</source>
        <translation>Einmal gesehen</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Type a name under a face. Drag to merge, and double-click to correct.</source>
        <translation>Namen eintippen, zum Zusammenführen ziehen, zum Korrigieren doppelklicken.</translation>
    </message>
    <message>
        <source>Still looking for faces. You can type names meanwhile.</source>
        <translation>Die Suche nach Gesichtern läuft noch. Namen können Sie schon eingeben.</translation>
    </message>
    <message>
        <source>Looking for faces…</source>
        <translation>Gesichter werden gesucht …</translation>
    </message>
    <message>
        <source>No faces found</source>
        <translation>Keine Gesichter gefunden</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{}?</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Namen eingeben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln Foto</numerusform>
            <numerusform>%Ln Fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>%Ln prüfen</numerusform>
            <numerusform>%Ln prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Again</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Narrow what is shown</source>
        <translation>Anzeige eingrenzen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln Foto</numerusform>
            <numerusform>%Ln Fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggested</source>
        <translation>
            <numerusform>%Ln vorgeschlagen</numerusform>
            <numerusform>%Ln vorgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stack(s)</source>
        <translation>
            <numerusform>%Ln Stapel</numerusform>
            <numerusform>%Ln Stapel</numerusform>
        </translation>
    </message>
    <message>
        <source>the closest</source>
        <translation>die ähnlichsten</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln suggestion(s)</source>
        <translation>
            <numerusform>%Ln Vorschlag prüfen</numerusform>
            <numerusform>%Ln Vorschläge prüfen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>An undo takes back only what nobody has changed since.</source>
        <translation>Rückgängig gemacht wird nur, was seither niemand geändert hat.</translation>
    </message>
    <message>
        <source>Undo This Edit</source>
        <translation>Änderung rückgängig machen</translation>
    </message>
    <message>
        <source>Nothing has been edited yet.</source>
        <translation>Bisher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Undone: {}</source>
        <translation>Rückgängig gemacht: {}</translation>
    </message>
    <message>
        <source>Redo This Edit</source>
        <translation>Änderung wiederholen</translation>
    </message>
    <message>
        <source>Change from the History</source>
        <translation>Änderung aus dem Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln Foto geändert.</numerusform>
            <numerusform>%Ln Fotos geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln value(s) that someone has changed since.</source>
        <translation>
            <numerusform>%Ln seither geänderter Wert blieb erhalten.</numerusform>
            <numerusform>%Ln seither geänderte Werte blieben erhalten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryWording</name>
    <message>
        <source>Added {0}</source>
        <translation>{0} hinzugefügt</translation>
    </message>
    <message>
        <source>Accepted {0} in bulk</source>
        <translation>{0} gesammelt angenommen</translation>
    </message>
    <message>
        <source>Removed {0}</source>
        <translation>{0} entfernt</translation>
    </message>
    <message>
        <source>Rejected {0}</source>
        <translation>{0} abgelehnt</translation>
    </message>
    <message>
        <source>Took back the rejection of {0}</source>
        <translation>Ablehnung von {0} zurückgenommen</translation>
    </message>
    <message>
        <source>Created the keyword {0}</source>
        <translation>Stichwort {0} angelegt</translation>
    </message>
    <message>
        <source>Changed the keyword {0}</source>
        <translation>Stichwort {0} geändert</translation>
    </message>
    <message>
        <source>Renamed {0} to {1}</source>
        <translation>{0} in {1} umbenannt</translation>
    </message>
    <message>
        <source>Merged {0} into {1}</source>
        <translation>{0} mit {1} zusammengeführt</translation>
    </message>
    <message>
        <source>Deleted the keyword {0}</source>
        <translation>Stichwort {0} gelöscht</translation>
    </message>
    <message>
        <source>{0}: set to {1}</source>
        <translation>{0}: auf {1} gesetzt</translation>
    </message>
    <message>
        <source>{0}: changed</source>
        <translation>{0}: geändert</translation>
    </message>
    <message>
        <source>{0}: cleared</source>
        <translation>{0}: geleert</translation>
    </message>
    <message>
        <source>Turned the picture</source>
        <translation>Bild gedreht</translation>
    </message>
    <message>
        <source>Named the face of {0}</source>
        <translation>Gesicht als {0} benannt</translation>
    </message>
    <message>
        <source>Said that a face is not {0}</source>
        <translation>Gesicht als nicht {0} gekennzeichnet</translation>
    </message>
    <message>
        <source>Split faces off their group</source>
        <translation>Gesichter von ihrer Gruppe abgetrennt</translation>
    </message>
    <message>
        <source>Moved the box of a face</source>
        <translation>Gesichtsrahmen verschoben</translation>
    </message>
    <message>
        <source>Deleted the box of a face</source>
        <translation>Gesichtsrahmen gelöscht</translation>
    </message>
    <message>
        <source>Merged groups of faces</source>
        <translation>Gesichtergruppen zusammengeführt</translation>
    </message>
    <message>
        <source>Hid a group of faces</source>
        <translation>Gesichtergruppe ausgeblendet</translation>
    </message>
    <message>
        <source>Showed a group of faces again</source>
        <translation>Gesichtergruppe eingeblendet</translation>
    </message>
    <message>
        <source>Dismissed missing photos</source>
        <translation>Vermisste Fotos ausgeblendet</translation>
    </message>
    <message>
        <source>Resolved duplicates</source>
        <translation>Duplikate bereinigt</translation>
    </message>
    <message>
        <source>Imported {0}</source>
        <translation>{0} importiert</translation>
    </message>
    <message>
        <source>Edited the library</source>
        <translation>Bibliothek geändert</translation>
    </message>
</context>
<context>
    <name>ImportActions</name>
    <message>
        <source>Catalogues (*.lrcat digikam4.db);;All files (*)</source>
        <translation>Kataloge (*.lrcat digikam4.db);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>Aus Lightroom oder digiKam importieren</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>Aus Lightroom oder digiKam importieren</translation>
    </message>
    <message>
        <source>In the catalogue</source>
        <translation>Im Katalog</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Locate the Folder…</source>
        <translation>Ordner suchen …</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Conflicts, and photos not found</source>
        <translation>Konflikte und nicht gefundene Fotos</translation>
    </message>
    <message>
        <source>Reading the catalogue…</source>
        <translation>Katalog wird gelesen …</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>Wo liegt {} jetzt?</translation>
    </message>
    <message>
        <source>Importing… The catalogue and your photos are not changed.</source>
        <translation>Import läuft … Der Katalog und Ihre Fotos werden nicht verändert.</translation>
    </message>
</context>
<context>
    <name>ImportWording</name>
    <message>
        <source>None of the catalogue's photos was found. Locate their folder.</source>
        <translation>Kein Foto des Katalogs wurde gefunden. Geben Sie ihren Ordner an.</translation>
    </message>
    <message>
        <source>The library has all of this already.</source>
        <translation>Die Bibliothek enthält das alles schon.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will get your work from {}.</source>
        <translation>
            <numerusform>%Ln Foto erhält Ihre Arbeit aus {}.</numerusform>
            <numerusform>%Ln Fotos erhalten Ihre Arbeit aus {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keywords: {}. Named faces: {}. Ratings, dates and other fields: {}.</source>
        <translation>Stichwörter: {}. Benannte Gesichter: {}. Bewertungen, Daten und andere Felder: {}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be added to the library.</source>
        <translation>
            <numerusform>%Ln Foto wird zur Bibliothek hinzugefügt.</numerusform>
            <numerusform>%Ln Fotos werden zur Bibliothek hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>One Undo takes the work back.</source>
        <translation>Ein einziges „Rückgängig“ nimmt alles zurück.</translation>
    </message>
    <message numerus="yes">
        <source>Imported your work on %Ln photo(s).</source>
        <translation>
            <numerusform>Ihre Arbeit an %Ln Foto wurde importiert.</numerusform>
            <numerusform>Ihre Arbeit an %Ln Fotos wurde importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Several folders fit. Choose one.</source>
        <translation>Mehrere Ordner passen. Wählen Sie einen.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
    <message>
        <source>{0} stays off, since it was taken off here.</source>
        <translation>{0} bleibt weg, weil es hier entfernt wurde.</translation>
    </message>
    <message>
        <source>The face of {0} stays as it was named here.</source>
        <translation>Das Gesicht von {0} bleibt, wie es hier benannt wurde.</translation>
    </message>
    <message>
        <source>{2}: “{1}” stays, as edited here. The catalogue has “{0}”.</source>
        <translation>{2}: „{1}“ bleibt, wie hier bearbeitet. Im Katalog steht „{0}“.</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” replaces the sidecar's “{1}”.</source>
        <translation>{2}: „{0}“ aus dem Katalog ersetzt „{1}“ aus der Sidecar-Datei.</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” is left out. {1}</source>
        <translation>{2}: „{0}“ aus dem Katalog wird ausgelassen. {1}</translation>
    </message>
    <message>
        <source>This folder could be {}.</source>
        <translation>Dieser Ordner könnte {} sein.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not found can be imported later.</source>
        <translation>
            <numerusform>%Ln nicht gefundenes Foto lässt sich später importieren.</numerusform>
            <numerusform>%Ln nicht gefundene Fotos lassen sich später importieren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Find Faces</source>
        <translation>Gesichter finden</translation>
    </message>
    <message>
        <source>Take the Model from a Folder…</source>
        <translation>Modell aus einem Ordner laden …</translation>
    </message>
    <message>
        <source>Tagloom groups the faces in your photos, and you give each group a name.</source>
        <translation>Tagloom gruppiert die Gesichter in Ihren Fotos, und Sie geben jeder Gruppe einen Namen.</translation>
    </message>
    <message>
        <source>This downloads a face model of {}.</source>
        <translation>Dafür wird ein Gesichtsmodell von {} heruntergeladen.</translation>
    </message>
    <message>
        <source>No photo, face or name leaves this computer.</source>
        <translation>Kein Foto, kein Gesicht und kein Name verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Find the people in your photos</source>
        <translation>Finden Sie die Personen in Ihren Fotos</translation>
    </message>
    <message>
        <source>The Face Model's Folder</source>
        <translation>Ordner des Gesichtsmodells</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Move between the window's parts</source>
        <translation>Zwischen den Bereichen des Fensters wechseln</translation>
    </message>
    <message>
        <source>Move between photos</source>
        <translation>Zwischen Fotos wechseln</translation>
    </message>
    <message>
        <source>The arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Select a run of photos</source>
        <translation>Eine Reihe von Fotos auswählen</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Umschalt und Pfeiltasten</translation>
    </message>
    <message>
        <source>Add the photo to the selection</source>
        <translation>Foto zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Zoom in the loupe</source>
        <translation>In der Lupe zoomen</translation>
    </message>
    <message>
        <source>The next photo, also while zoomed</source>
        <translation>Nächstes Foto, auch beim Zoomen</translation>
    </message>
    <message>
        <source>Open the menu of a photo, folder or keyword</source>
        <translation>Menü eines Fotos, Ordners oder Stichworts öffnen</translation>
    </message>
</context>
<context>
    <name>KeywordActions</name>
    <message>
        <source>New Keyword</source>
        <translation>Neues Stichwort</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Keyword to review:</source>
        <translation>Zu prüfendes Stichwort:</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Neuer Name:</translation>
    </message>
    <message>
        <source>New parent, or nothing for the top:</source>
        <translation>Neues übergeordnetes Stichwort, oder leer für die oberste Ebene:</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>The keyword to keep:</source>
        <translation>Stichwort, das bleiben soll:</translation>
    </message>
    <message>
        <source>Delete {} and every keyword inside?</source>
        <translation>{} und alle Stichwörter darunter löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Change Synonyms</source>
        <translation>Synonyme ändern</translation>
    </message>
    <message>
        <source>Other words for it, separated by commas:</source>
        <translation>Andere Wörter dafür, durch Kommas getrennt:</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonyme</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>Art ändern</translation>
    </message>
    <message>
        <source>Change Built-in Word</source>
        <translation>Eingebautes Wort ändern</translation>
    </message>
    <message>
        <source>The built-in word that {} means:</source>
        <translation>Das eingebaute Wort, das {} entspricht:</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>Eingebautes Wort</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>Nie vorschlagen</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Wieder vorschlagen</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln Foto geändert.</numerusform>
            <numerusform>%Ln Fotos geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Bulk Keywords</source>
        <translation>Automatische Stichwörter entfernen</translation>
    </message>
    <message>
        <source>Import a Keyword List</source>
        <translation>Stichwortliste importieren</translation>
    </message>
    <message>
        <source>Import Keywords</source>
        <translation>Stichwörter importieren</translation>
    </message>
    <message>
        <source>Export the Keyword List</source>
        <translation>Stichwortliste exportieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln Stichwort</numerusform>
            <numerusform>%Ln Stichwörter</numerusform>
        </translation>
    </message>
    <message>
        <source>“{}”</source>
        <translation>„{}“</translation>
    </message>
    <message>
        <source>Merge {} into {}?</source>
        <translation>{} mit {} zusammenführen?</translation>
    </message>
    <message>
        <source>Change {} to {}?</source>
        <translation>{} in {} ändern?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln photo(s).</source>
        <translation>
            <numerusform>Das ändert %Ln Foto.</numerusform>
            <numerusform>Das ändert %Ln Fotos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeywordBox</name>
    <message>
        <source>Add keywords</source>
        <translation>Stichwörter hinzufügen</translation>
    </message>
    <message>
        <source>Add keywords, separated by commas</source>
        <translation>Stichwörter, durch Kommas getrennt</translation>
    </message>
</context>
<context>
    <name>KeywordChips</name>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>{} entfernen</translation>
    </message>
    <message>
        <source>Confirm {} for all</source>
        <translation>{} für alle bestätigen</translation>
    </message>
    <message>
        <source>bulk</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Restore {}</source>
        <translation>{} wiederherstellen</translation>
    </message>
    <message>
        <source>removed elsewhere</source>
        <translation>anderswo entfernt</translation>
    </message>
    <message>
        <source>Take back the rejection of {}</source>
        <translation>Ablehnung von {} zurücknehmen</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
</context>
<context>
    <name>LabelRow</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take the label off</source>
        <translation>Farbmarkierung entfernen</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Verschieden</translation>
    </message>
</context>
<context>
    <name>LessLikely</name>
    <message>
        <source>Less likely keywords</source>
        <translation>Weniger wahrscheinliche Stichwörter</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>{} hinzufügen</translation>
    </message>
</context>
<context>
    <name>LibraryTree</name>
    <message>
        <source>Folders and keywords</source>
        <translation>Ordner und Stichwörter</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Untagged</source>
        <translation>Ohne Stichwort</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Accepted in bulk</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>Anderswo geändert</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Vermisst</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>In these photos</source>
        <translation>In diesen Fotos</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Albums</source>
        <translation>Alben</translation>
    </message>
    <message>
        <source>The key B adds photos to {}.</source>
        <translation>Die Taste B fügt Fotos zu {} hinzu.</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
</context>
<context>
    <name>LostBanner</name>
    <message>
        <source>Locate…</source>
        <translation>Suchen …</translation>
    </message>
    <message>
        <source>Stop Showing</source>
        <translation>Nicht mehr zeigen</translation>
    </message>
    <message>
        <source>{} is no longer where it was. Its keywords are kept.</source>
        <translation>{} liegt nicht mehr am alten Ort. Die Stichwörter bleiben erhalten.</translation>
    </message>
    <message>
        <source>{} cannot be reached. Its drive is away, or it is in the cloud.</source>
        <translation>{} ist nicht erreichbar. Das Laufwerk fehlt, oder die Datei liegt in der Cloud.</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>Wo liegt {} jetzt?</translation>
    </message>
    <message>
        <source>If a file comes back, so do its keywords.</source>
        <translation>Kehrt eine Datei zurück, sind auch ihre Stichwörter wieder da.</translation>
    </message>
</context>
<context>
    <name>LoupeBar</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Vorheriges Foto</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Nächstes Foto</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Show faces</source>
        <translation>Gesichter zeigen</translation>
    </message>
    <message>
        <source>Add a face</source>
        <translation>Gesicht hinzufügen</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Vergrößern oder verkleinern</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
</context>
<context>
    <name>LoupePage</name>
    <message>
        <source>Play in your video player</source>
        <translation>Im Videoplayer abspielen</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Tagloom's Manual</source>
        <translation>Tagloom-Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Place Photos</source>
        <translation>Fotos verorten</translation>
    </message>
    <message>
        <source>Show the photos without a position, to drop them on the map</source>
        <translation>Fotos ohne Position zeigen, um sie auf die Karte zu ziehen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Show all photos</source>
        <translation>Alle Fotos zeigen</translation>
    </message>
    <message>
        <source>No photo has a position yet</source>
        <translation>Noch kein Foto hat eine Position</translation>
    </message>
    <message>
        <source>Phones and some cameras record where a photo was taken. Such photos appear here.</source>
        <translation>Telefone und manche Kameras speichern, wo ein Foto aufgenommen wurde. Solche Fotos erscheinen hier.</translation>
    </message>
    <message>
        <source>Outlines: Natural Earth. Towns: GeoNames, CC BY 4.0.</source>
        <translation>Umrisse: Natural Earth. Orte: GeoNames, CC BY 4.0.</translation>
    </message>
    <message>
        <source>Put the Selected at the Cross</source>
        <translation>Auswahl auf das Kreuz setzen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) on the map</source>
        <translation>
            <numerusform>%Ln Foto auf der Karte</numerusform>
            <numerusform>%Ln Fotos auf der Karte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no position. Drag them onto the map.</source>
        <translation>
            <numerusform>%Ln Foto hat keine Position. Ziehen Sie es auf die Karte.</numerusform>
            <numerusform>%Ln Fotos haben keine Position. Ziehen Sie sie auf die Karte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Position festlegen</translation>
    </message>
    <message>
        <source>From the map</source>
        <translation>Von der Karte</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln Foto</numerusform>
            <numerusform>%Ln Fotos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Meanings</name>
    <message>
        <source>Thing: suggested by its look</source>
        <translation>Motiv: nach dem Aussehen vorgeschlagen</translation>
    </message>
    <message>
        <source>Person: suggested by their face</source>
        <translation>Person: nach dem Gesicht vorgeschlagen</translation>
    </message>
    <message>
        <source>Place: suggested by position</source>
        <translation>Ort: nach der Position vorgeschlagen</translation>
    </message>
    <message>
        <source>Event: suggested by date</source>
        <translation>Ereignis: nach dem Datum vorgeschlagen</translation>
    </message>
    <message>
        <source>Note: never suggested</source>
        <translation>Notiz: nie vorgeschlagen</translation>
    </message>
    <message>
        <source>Built-in word: {}</source>
        <translation>Eingebautes Wort: {}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation>&amp;Stichwörter</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>&amp;Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Import from Lightroom or digiKam…</source>
        <translation>Aus Lightroom oder digiKam &amp;importieren …</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>&amp;Neu einlesen</translation>
    </message>
    <message>
        <source>Files That Need a &amp;Look</source>
        <translation>&amp;Dateien mit Problemen</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Teilen …</translation>
    </message>
    <message>
        <source>&amp;Export to Sidecars…</source>
        <translation>In Sidecar-Dateien &amp;exportieren …</translation>
    </message>
    <message>
        <source>Export as &amp;CSV, JSON or Text…</source>
        <translation>Als &amp;CSV, JSON oder Text exportieren …</translation>
    </message>
    <message>
        <source>&amp;Back Up the Library…</source>
        <translation>Bibliothek &amp;sichern …</translation>
    </message>
    <message>
        <source>Re&amp;store the Library…</source>
        <translation>Bibliothek &amp;wiederherstellen …</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Verlauf …</translation>
    </message>
    <message>
        <source>&amp;Copy Keywords</source>
        <translation>&amp;Stichwörter kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Keywords</source>
        <translation>S&amp;tichwörter einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>A&amp;uswahl aufheben</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Einstellungen …</translation>
    </message>
    <message>
        <source>&amp;Loupe</source>
        <translation>&amp;Lupe</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Si&amp;de by Side</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Slidesho&amp;w</source>
        <translation>&amp;Diashow</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>V&amp;ollbild</translation>
    </message>
    <message>
        <source>&amp;Hide Rejected Photos</source>
        <translation>&amp;Abgelehnte Fotos ausblenden</translation>
    </message>
    <message>
        <source>Fil&amp;ter Bar</source>
        <translation>&amp;Filterleiste</translation>
    </message>
    <message>
        <source>Stac&amp;k Bursts and Copies</source>
        <translation>Serienbilder und &amp;Kopien stapeln</translation>
    </message>
    <message>
        <source>Keywords &amp;Under Photos</source>
        <translation>Stichwörter &amp;unter den Fotos</translation>
    </message>
    <message>
        <source>L&amp;arger Thumbnails</source>
        <translation>&amp;Größere Miniaturen</translation>
    </message>
    <message>
        <source>&amp;Smaller Thumbnails</source>
        <translation>Kleinere &amp;Miniaturen</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>D&amp;etailbereich</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Search…</source>
        <translation>S&amp;uche speichern …</translation>
    </message>
    <message>
        <source>&amp;Add a Keyword</source>
        <translation>&amp;Stichwort hinzufügen</translation>
    </message>
    <message>
        <source>A&amp;ccept Suggestion</source>
        <translation>&amp;Vorschlag annehmen</translation>
    </message>
    <message>
        <source>Re&amp;ject Suggestion</source>
        <translation>V&amp;orschlag ablehnen</translation>
    </message>
    <message>
        <source>Accept All and &amp;Go On</source>
        <translation>&amp;Alle annehmen und weiter</translation>
    </message>
    <message>
        <source>The &amp;Same for a Run…</source>
        <translation>&amp;Dasselbe für eine Serie …</translation>
    </message>
    <message>
        <source>&amp;Review a Keyword…</source>
        <translation>Stichwort &amp;prüfen …</translation>
    </message>
    <message>
        <source>Accept in &amp;Bulk…</source>
        <translation>&amp;Gesammelt annehmen …</translation>
    </message>
    <message>
        <source>Re&amp;move Bulk Keywords</source>
        <translation>A&amp;utomatische Stichwörter entfernen</translation>
    </message>
    <message>
        <source>&amp;New Keyword…</source>
        <translation>&amp;Neues Stichwort …</translation>
    </message>
    <message>
        <source>&amp;Import a Keyword List…</source>
        <translation>Stichwortliste &amp;importieren …</translation>
    </message>
    <message>
        <source>&amp;Export the Keyword List…</source>
        <translation>Stichwortliste &amp;exportieren …</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Model</source>
        <translation>&amp;Eingebautes Modell verwenden</translation>
    </message>
    <message>
        <source>&amp;Train from My Tags…</source>
        <translation>Mit meinen Stichwörtern &amp;trainieren …</translation>
    </message>
    <message>
        <source>Use &amp;Model File…</source>
        <translation>&amp;Modelldatei verwenden …</translation>
    </message>
    <message>
        <source>&amp;Download the Neural Model…</source>
        <translation>&amp;Neuronales Modell herunterladen …</translation>
    </message>
    <message>
        <source>Take It from a &amp;Folder…</source>
        <translation>&amp;Aus einem Ordner laden …</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Tagloom</source>
        <translation>Ü&amp;ber Tagloom</translation>
    </message>
</context>
<context>
    <name>ModelActions</name>
    <message>
        <source>The model is here already.</source>
        <translation>Das Modell ist schon vorhanden.</translation>
    </message>
    <message>
        <source>To suggest keywords, Tagloom needs Google's SigLIP 2 model from huggingface.co. Suggestions begin after {} MB. Another {} MB follow in the background, for searching by description and for your own words.

Your photos never leave this computer. You can browse, tag, search by keyword and export meanwhile, or without the model.</source>
        <translation>Um Stichwörter vorzuschlagen, braucht Tagloom Googles Modell SigLIP 2 von huggingface.co. Nach {} MB beginnen die Vorschläge. Weitere {} MB folgen im Hintergrund, für die Suche nach Beschreibungen und für Ihre eigenen Wörter.

Ihre Fotos verlassen diesen Computer nie. Ansehen, Verschlagworten, Stichwortsuche und Export gehen währenddessen und auch ohne das Modell.</translation>
    </message>
    <message>
        <source>Download the Model?</source>
        <translation>Modell herunterladen?</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>The Folder with model.safetensors and tokenizer.json</source>
        <translation>Ordner mit model.safetensors und tokenizer.json</translation>
    </message>
    <message>
        <source>Use a Model File</source>
        <translation>Modelldatei verwenden</translation>
    </message>
</context>
<context>
    <name>NameBox</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
</context>
<context>
    <name>NoMatches</name>
    <message>
        <source>Show the Closest</source>
        <translation>Die ähnlichsten zeigen</translation>
    </message>
    <message>
        <source>Try fewer words, or other ones.</source>
        <translation>Versuchen Sie weniger oder andere Wörter.</translation>
    </message>
    <message>
        <source>Leave Out “{}”</source>
        <translation>„{}“ weglassen</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>Nach „{}“ suchen</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Download the Model</source>
        <translation>Modell herunterladen</translation>
    </message>
    <message>
        <source>This photo cannot be read: {}</source>
        <translation>Dieses Foto ist nicht lesbar: {}</translation>
    </message>
    <message>
        <source>Its sidecar cannot be read: {}</source>
        <translation>Seine Sidecar-Datei ist nicht lesbar: {}</translation>
    </message>
    <message>
        <source>Its last export failed: {}</source>
        <translation>Sein letzter Export ist fehlgeschlagen: {}</translation>
    </message>
    <message>
        <source>Nothing that Tagloom is sure enough of.</source>
        <translation>Tagloom ist sich bei nichts sicher genug.</translation>
    </message>
    <message>
        <source>Suggestions begin as soon as the model is ready.</source>
        <translation>Die Vorschläge beginnen, sobald das Modell bereit ist.</translation>
    </message>
    <message>
        <source>Suggestions need a model, which is one download. All else works without it.</source>
        <translation>Für Vorschläge muss einmalig ein Modell heruntergeladen werden. Alles andere funktioniert auch ohne.</translation>
    </message>
    <message>
        <source>Select a photo to see its keywords and suggestions.</source>
        <translation>Wählen Sie ein Foto aus, um seine Stichwörter und Vorschläge zu sehen.</translation>
    </message>
    <message>
        <source>For this many photos, use Keywords › Accept in Bulk.</source>
        <translation>Für so viele Fotos gibt es „Stichwörter › Gesammelt annehmen“.</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Vorschläge werden geladen …</translation>
    </message>
    <message>
        <source>This photo is offline.</source>
        <translation>Dieses Foto ist offline.</translation>
    </message>
    <message>
        <source>Not analysed yet. Selected photos go first.</source>
        <translation>Noch nicht analysiert. Ausgewählte Fotos kommen zuerst an die Reihe.</translation>
    </message>
</context>
<context>
    <name>OrderBox</name>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Beste Treffer</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Älteste zuerst</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
</context>
<context>
    <name>OtherPrograms</name>
    <message>
        <source>Choose a Program</source>
        <translation>Programm auswählen</translation>
    </message>
    <message>
        <source>The System's Program</source>
        <translation>Standardprogramm des Systems</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>Programm auswählen …</translation>
    </message>
    <message>
        <source>No file manager was found. The folder is {}.</source>
        <translation>Kein Dateimanager gefunden. Der Ordner ist {}.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln path(s).</source>
        <translation>
            <numerusform>%Ln Pfad kopiert.</numerusform>
            <numerusform>%Ln Pfade kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the List</source>
        <translation>Liste speichern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are offline or missing.</source>
        <translation>
            <numerusform>%Ln Foto ist offline oder vermisst.</numerusform>
            <numerusform>%Ln Fotos sind offline oder vermisst.</numerusform>
        </translation>
    </message>
    <message>
        <source>{} could not be started. Choose another under Photo › Open With.</source>
        <translation>{} ließ sich nicht starten. Wählen Sie unter „Foto › Öffnen mit“ ein anderes Programm.</translation>
    </message>
    <message>
        <source>No program opens {}. Choose one under Photo › Open With.</source>
        <translation>Kein Programm öffnet {}. Wählen Sie eines unter „Foto › Öffnen mit“.</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Recent keywords</source>
        <translation>Zuletzt verwendete Stichwörter</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Alle annehmen</translation>
    </message>
    <message>
        <source>Accept all suggestions</source>
        <translation>Alle Vorschläge annehmen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Why these suggestions</source>
        <translation>Warum diese Vorschläge</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Only new words were suggested, so none was accepted.</source>
        <translation>Es wurden nur neue Wörter vorgeschlagen, daher wurde keines angenommen.</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>{} hinzufügen</translation>
    </message>
</context>
<context>
    <name>PartChip</name>
    <message>
        <source>or {}</source>
        <translation>oder {}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>{} entfernen</translation>
    </message>
</context>
<context>
    <name>PeopleEdits</name>
    <message>
        <source>Name Faces</source>
        <translation>Gesichter benennen</translation>
    </message>
    <message>
        <source>Add a Face</source>
        <translation>Gesicht hinzufügen</translation>
    </message>
    <message>
        <source>Move a Face</source>
        <translation>Gesicht verschieben</translation>
    </message>
    <message>
        <source>Delete a Face</source>
        <translation>Gesicht löschen</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>Nicht diese Person</translation>
    </message>
    <message>
        <source>Split Off Faces</source>
        <translation>Gesichter abtrennen</translation>
    </message>
    <message>
        <source>Hide Faces</source>
        <translation>Gesichter ausblenden</translation>
    </message>
    <message>
        <source>Show Faces Again</source>
        <translation>Gesichter einblenden</translation>
    </message>
    <message>
        <source>Merge Faces</source>
        <translation>Gesichter zusammenführen</translation>
    </message>
    <message>
        <source>The photos of {} will have the name {} instead.</source>
        <translation>Die Fotos von {} erhalten stattdessen den Namen {}.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Personen zusammenführen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>This deletes all that Tagloom has stored about faces, and stops looking for them. The names stay on their photos as keywords. It cannot be undone.</source>
        <translation>Alles, was Tagloom über Gesichter gespeichert hat, wird gelöscht, und die Suche nach Gesichtern endet. Die Namen bleiben als Stichwörter an ihren Fotos. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Forget All Faces</source>
        <translation>Alle Gesichter vergessen</translation>
    </message>
</context>
<context>
    <name>PhotoActions</name>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Change Caption</source>
        <translation>Bildunterschrift ändern</translation>
    </message>
    <message>
        <source>Add Keyword</source>
        <translation>Stichwort hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln keyword(s).</source>
        <translation>
            <numerusform>%Ln Stichwort kopiert.</numerusform>
            <numerusform>%Ln Stichwörter kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste Keywords</source>
        <translation>Stichwörter einfügen</translation>
    </message>
    <message>
        <source>Every photo here has a keyword.</source>
        <translation>Jedes Foto hier hat ein Stichwort.</translation>
    </message>
</context>
<context>
    <name>PhotoMenu</name>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Foto</translation>
    </message>
    <message>
        <source>&amp;Rating</source>
        <translation>&amp;Bewertung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Colo&amp;ur Label</source>
        <translation>Farb&amp;markierung</translation>
    </message>
    <message>
        <source>Re&amp;ject and Go On</source>
        <translation>&amp;Ablehnen und weiter</translation>
    </message>
    <message>
        <source>Take the Rejection &amp;Back</source>
        <translation>Ablehnung &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Go On After Rating</source>
        <translation>&amp;Nach dem Bewerten weiter</translation>
    </message>
    <message>
        <source>In or Out of the &amp;Current Album</source>
        <translation>&amp;Ins aktuelle Album oder heraus</translation>
    </message>
    <message>
        <source>Add to &amp;Album</source>
        <translation>Z&amp;u Album hinzufügen</translation>
    </message>
    <message>
        <source>Rotate Lef&amp;t</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>&amp;Describe</source>
        <translation>B&amp;eschreiben</translation>
    </message>
    <message>
        <source>Edit the &amp;Caption</source>
        <translation>&amp;Bildunterschrift bearbeiten</translation>
    </message>
    <message>
        <source>Edit &amp;All Texts</source>
        <translation>&amp;Alle Texte bearbeiten</translation>
    </message>
    <message>
        <source>Apply the &amp;Template</source>
        <translation>&amp;Vorlage anwenden</translation>
    </message>
    <message>
        <source>Set the &amp;Date</source>
        <translation>&amp;Datum festlegen</translation>
    </message>
    <message>
        <source>&amp;Shift the Dates…</source>
        <translation>A&amp;ufnahmezeiten verschieben …</translation>
    </message>
    <message>
        <source>Add a &amp;Face</source>
        <translation>&amp;Gesicht hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Ort</translation>
    </message>
    <message>
        <source>&amp;Next Untagged</source>
        <translation>Nä&amp;chstes ohne Stichwort</translation>
    </message>
    <message>
        <source>Open or Close Its &amp;Stack</source>
        <translation>&amp;Stapel öffnen oder schließen</translation>
    </message>
    <message>
        <source>More &amp;Like This</source>
        <translation>Ä&amp;hnliche Fotos</translation>
    </message>
    <message>
        <source>&amp;Why These Suggestions?</source>
        <translation>&amp;Warum diese Vorschläge?</translation>
    </message>
    <message>
        <source>&amp;Open in Another Program</source>
        <translation>In anderem &amp;Programm öffnen</translation>
    </message>
    <message>
        <source>Op&amp;en With</source>
        <translation>Ö&amp;ffnen mit</translation>
    </message>
    <message>
        <source>Show in &amp;File Manager</source>
        <translation>Im &amp;Dateimanager zeigen</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the &amp;Path</source>
        <translation>&amp;Pfad kopieren</translation>
    </message>
    <message>
        <source>Copy the &amp;Text in the Picture</source>
        <translation>&amp;Text im Bild kopieren</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Teilen …</translation>
    </message>
</context>
<context>
    <name>PhotosPage</name>
    <message>
        <source>Search All Photos</source>
        <translation>Alle Fotos durchsuchen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft …</translation>
    </message>
    <message>
        <source>No matches here</source>
        <translation>Hier keine Treffer</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Fotos werden gesucht …</translation>
    </message>
    <message>
        <source>No photos here</source>
        <translation>Hier sind keine Fotos</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Loupe</source>
        <translation>Lupe</translation>
    </message>
</context>
<context>
    <name>PlaceActions</name>
    <message>
        <source>&amp;Set the Place…</source>
        <translation>&amp;Ort festlegen …</translation>
    </message>
    <message>
        <source>From a GPX &amp;Track…</source>
        <translation>&amp;Aus einem GPX-Track …</translation>
    </message>
    <message>
        <source>&amp;Copy the Position</source>
        <translation>&amp;Position kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste the Position</source>
        <translation>Position &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Remove the Position</source>
        <translation>Po&amp;sition entfernen</translation>
    </message>
    <message>
        <source>GPX tracks (*.gpx *.GPX);;All files (*)</source>
        <translation>GPX-Tracks (*.gpx *.GPX);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Load a Track</source>
        <translation>Track laden</translation>
    </message>
    <message>
        <source>Copied the position of {}.</source>
        <translation>Position von {} kopiert.</translation>
    </message>
    <message>
        <source>This photo has no position.</source>
        <translation>Dieses Foto hat keine Position.</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Position festlegen</translation>
    </message>
    <message>
        <source>Copy the position of a photo first.</source>
        <translation>Kopieren Sie zuerst die Position eines Fotos.</translation>
    </message>
    <message>
        <source>Remove Position</source>
        <translation>Position entfernen</translation>
    </message>
    <message>
        <source>Select the photos to place.</source>
        <translation>Wählen Sie die Fotos aus, die Sie verorten möchten.</translation>
    </message>
</context>
<context>
    <name>PlaceDialog</name>
    <message>
        <source>Set the Place</source>
        <translation>Ort festlegen</translation>
    </message>
    <message>
        <source>A town, a region or a country</source>
        <translation>Ein Ort, eine Region oder ein Land</translation>
    </message>
    <message>
        <source>The place's name</source>
        <translation>Name des Ortes</translation>
    </message>
    <message>
        <source>Places of that name</source>
        <translation>Orte dieses Namens</translation>
    </message>
    <message>
        <source>Type a name, or click on the map. There, Enter takes the cross.</source>
        <translation>Geben Sie einen Namen ein, oder klicken Sie auf die Karte. Dort wählt die Eingabetaste das Kreuz.</translation>
    </message>
    <message>
        <source>No place has that name. Try a town near it, or the map.</source>
        <translation>Kein Ort heißt so. Versuchen Sie einen Ort in der Nähe oder die Karte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be in {}.</source>
        <translation>
            <numerusform>%Ln Foto erhält den Ort {}.</numerusform>
            <numerusform>%Ln Fotos erhalten den Ort {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Position festlegen</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Built-in words change at once, and the window at its next start.</source>
        <translation>Die eingebauten Wörter ändern sich sofort, das Fenster beim nächsten Start.</translation>
    </message>
    <message>
        <source>The window's translations were written by a language model.</source>
        <translation>Die Übersetzungen des Fensters stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Show RAW and JPEG pairs, and Live Photos, as one photo</source>
        <translation>RAW-JPEG-Paare und Live Photos als ein Foto zeigen</translation>
    </message>
    <message>
        <source>Export to sidecars after every edit</source>
        <translation>Nach jeder Änderung in Sidecar-Dateien exportieren</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation>Prozessorkerne</translation>
    </message>
    <message>
        <source>Analyse faster, and a little less exactly</source>
        <translation>Schneller und etwas weniger genau analysieren</translation>
    </message>
    <message>
        <source>Find faces, with a model that is downloaded once</source>
        <translation>Gesichter finden (lädt einmalig ein Modell)</translation>
    </message>
    <message>
        <source>Read the text in pictures, with a model that is downloaded once</source>
        <translation>Text in Bildern lesen (lädt einmalig ein Modell)</translation>
    </message>
    <message>
        <source>Never suggested</source>
        <translation>Nie vorgeschlagen</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Wieder vorschlagen</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Suggest from a confidence of</source>
        <translation>Vorschlagen ab einer Sicherheit von</translation>
    </message>
    <message>
        <source>Suggest only my own keywords</source>
        <translation>Nur meine eigenen Stichwörter vorschlagen</translation>
    </message>
    <message>
        <source>Put accepted built-in words under their category</source>
        <translation>Eingebaute Wörter unter ihrer Kategorie ablegen</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>Files That Need a Look</source>
        <translation>Dateien mit Problemen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was passiert ist</translation>
    </message>
    <message>
        <source>Restore Removed Keywords</source>
        <translation>Entfernte Stichwörter zurückholen</translation>
    </message>
    <message>
        <source>Accept the Removals</source>
        <translation>Entfernung übernehmen</translation>
    </message>
    <message>
        <source>Mark Notices as Seen</source>
        <translation>Hinweise als gelesen markieren</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Another program removed: {}</source>
        <translation>Ein anderes Programm hat entfernt: {}</translation>
    </message>
    <message>
        <source>{} is another picture's. An export keeps it as an .old file.</source>
        <translation>{} gehört zu einem anderen Bild. Ein Export bewahrt die Datei als .old-Datei auf.</translation>
    </message>
    <message>
        <source>Its file looks different now. The missing photo keeps the work.</source>
        <translation>Die Datei sieht jetzt anders aus. Die Arbeit bleibt beim vermissten Foto.</translation>
    </message>
    <message>
        <source>Its work was not given to the copy {}. Locate… does that.</source>
        <translation>Die Arbeit daran wurde nicht auf die Kopie {} übertragen. Das geht mit „Suchen …“.</translation>
    </message>
    <message>
        <source>Its files are older, so the library keeps its own: {}</source>
        <translation>Die Dateien sind älter, daher behält die Bibliothek ihre Werte: {}</translation>
    </message>
    <message>
        <source>The picture has changed. {} keeps no box on it.</source>
        <translation>Das Bild hat sich geändert. {} hat darauf keinen Rahmen mehr.</translation>
    </message>
    <message>
        <source>Restore Keywords</source>
        <translation>Stichwörter wiederherstellen</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>New sidecars are named like photo.jpg.xmp.</source>
        <translation>Neue Sidecar-Dateien heißen wie foto.jpg.xmp.</translation>
    </message>
    <message>
        <source>Turn on “look for updated XMP files on startup” in darktable's storage preferences, or it will overwrite these keywords. It cuts a keyword at a comma.</source>
        <translation>Lassen Sie darktable in seinen Speicher-Voreinstellungen beim Start nach aktualisierten XMP-Dateien suchen, sonst überschreibt es diese Stichwörter. Es trennt Stichwörter an Kommas.</translation>
    </message>
    <message>
        <source>In digiKam's metadata settings, turn on reading from sidecars, rescanning changed files, and cleaning up when rescanning.</source>
        <translation>Schalten Sie in digiKams Metadaten-Einstellungen das Lesen aus Sidecar-Dateien, das erneute Einlesen geänderter Dateien und das Aufräumen beim erneuten Einlesen ein.</translation>
    </message>
    <message>
        <source>Run the Discover and Sync jobs under Sidecar Metadata in Immich afterwards.</source>
        <translation>Führen Sie danach in Immich bei den Sidecar-Metadaten die Aufgaben zum Entdecken und Synchronisieren aus.</translation>
    </message>
    <message>
        <source>Choose Metadata › Read Metadata from Files there afterwards. Lightroom reads sidecars for camera RAW files only, so for other photos also write into them.</source>
        <translation>Wählen Sie dort danach „Metadaten › Metadaten aus Dateien lesen“. Lightroom liest Sidecar-Dateien nur für Kamera-RAW-Dateien. Schreiben Sie bei anderen Fotos deshalb auch in die Fotos selbst.</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>Beliebiges Programm</translation>
    </message>
</context>
<context>
    <name>QuerySummary</name>
    <message>
        <source>How the search was understood</source>
        <translation>Wie die Suche verstanden wurde</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>Nach „{}“ suchen</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Skip This Page</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Look at Unlikely Ones</source>
        <translation>Unwahrscheinliche ansehen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>All Yes</source>
        <translation>Alle Ja</translation>
    </message>
    <message>
        <source>All No</source>
        <translation>Alle Nein</translation>
    </message>
    <message>
        <source>Is this “{}”?</source>
        <translation>Passt „{}“?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>No candidates</source>
        <translation>Keine Kandidaten</translation>
    </message>
    <message>
        <source>The best of the other photos has a chance of {}.</source>
        <translation>Beim besten der übrigen Fotos liegt die Wahrscheinlichkeit bei {}.</translation>
    </message>
    <message>
        <source>No likely photo is left</source>
        <translation>Kein wahrscheinliches Foto ist übrig</translation>
    </message>
    <message>
        <source>No more candidates</source>
        <translation>Keine weiteren Kandidaten</translation>
    </message>
    <message>
        <source>Click or Space changes an answer, E enlarges, and Ctrl+Enter goes on.</source>
        <translation>Klick oder Leertaste ändert die Antwort, E vergrößert, Strg+Eingabe geht weiter.</translation>
    </message>
    <message>
        <source>Accept {}, Reject {}</source>
        <translation>{} annehmen, {} ablehnen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln changed answer(s).</source>
        <translation>
            <numerusform>%Ln geänderte Antwort gespeichert.</numerusform>
            <numerusform>%Ln geänderte Antworten gespeichert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>The Same Keywords for a Run</source>
        <translation>Dieselben Stichwörter für eine Serie</translation>
    </message>
    <message>
        <source>Photos of the run</source>
        <translation>Fotos der Serie</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Untick the photos and the keywords that do not belong.</source>
        <translation>Wählen Sie die Fotos und Stichwörter ab, die nicht dazugehören.</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>Angekreuzt</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>Nicht angekreuzt</translation>
    </message>
    <message numerus="yes">
        <source>Tag %Ln Photo(s)</source>
        <translation>
            <numerusform>%Ln Foto verschlagworten</numerusform>
            <numerusform>%Ln Fotos verschlagworten</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag a Run</source>
        <translation>Serie verschlagworten</translation>
    </message>
</context>
<context>
    <name>RunOffer</name>
    <message>
        <source>Give the photos around this one the same keywords</source>
        <translation>Den benachbarten Fotos dieselben Stichwörter geben</translation>
    </message>
    <message>
        <source>No photo around this one would get the same keywords.</source>
        <translation>Kein benachbartes Foto bekäme dieselben Stichwörter.</translation>
    </message>
    <message numerus="yes">
        <source>The same for these %Ln…</source>
        <translation>
            <numerusform>Dasselbe für %Ln weitere …</numerusform>
            <numerusform>Dasselbe für %Ln weiteres …</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for one more…</source>
        <translation>Dasselbe für ein weiteres …</translation>
    </message>
</context>
<context>
    <name>SavedSearches</name>
    <message>
        <source>Save This Search</source>
        <translation>Suche speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search for people, places, dates, or what is in a picture</source>
        <translation>Nach Personen, Orten, Daten oder Bildinhalten suchen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message numerus="yes">
        <source>Share %Ln Photo(s)</source>
        <translation>
            <numerusform>%Ln Foto teilen</numerusform>
            <numerusform>%Ln Fotos teilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>Im Dateimanager zeigen</translation>
    </message>
    <message>
        <source>One zip file</source>
        <translation>Eine ZIP-Datei</translation>
    </message>
    <message>
        <source>Number the files in place of their names</source>
        <translation>Dateien nummerieren, statt ihre Namen zu verwenden</translation>
    </message>
    <message>
        <source>{} pixels on the longer side</source>
        <translation>{} Pixel an der langen Kante</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Volle Größe</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>Speichern in</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen …</translation>
    </message>
    <message>
        <source>Title, caption and keywords</source>
        <translation>Titel, Bildunterschrift und Stichwörter</translation>
    </message>
    <message>
        <source>Position and places</source>
        <translation>Position und Orte</translation>
    </message>
    <message>
        <source>People's names</source>
        <translation>Namen von Personen</translation>
    </message>
    <message>
        <source>Also notes, albums, rating and camera</source>
        <translation>Auch Notizen, Alben, Bewertung und Kamera</translation>
    </message>
    <message>
        <source>Date, creator and copyright</source>
        <translation>Datum, Urheber und Copyright</translation>
    </message>
    <message>
        <source>What the copies tell</source>
        <translation>Was die Kopien verraten</translation>
    </message>
    <message>
        <source>The copies tell nothing but their dates.</source>
        <translation>Die Kopien verraten nur ihr Datum.</translation>
    </message>
    <message>
        <source>Shared photos</source>
        <translation>Geteilte Fotos</translation>
    </message>
    <message>
        <source>Save the Copies In</source>
        <translation>Kopien speichern in</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… und %Ln weiterer</numerusform>
            <numerusform>… und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds nothing to these photos</source>
        <translation>Fügt diesen Fotos nichts hinzu</translation>
    </message>
    <message>
        <source>Say where the copies should go.</source>
        <translation>Geben Sie an, wohin die Kopien sollen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>Shared %Ln file(s).</source>
        <translation>
            <numerusform>%Ln Datei geteilt.</numerusform>
            <numerusform>%Ln Dateien geteilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file manager was found.</source>
        <translation>Kein Dateimanager gefunden.</translation>
    </message>
</context>
<context>
    <name>Shelver</name>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>{} in the picture</source>
        <translation>{} im Bild</translation>
    </message>
    <message>
        <source>Other things</source>
        <translation>Weitere Motive</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Motive</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>Shift the Dates</source>
        <translation>Aufnahmezeiten verschieben</translation>
    </message>
    <message>
        <source>How to find the shift</source>
        <translation>Wie die Verschiebung bestimmt wird</translation>
    </message>
    <message>
        <source>By a Duration</source>
        <translation>Um eine Dauer</translation>
    </message>
    <message>
        <source>By Two Photos of One Moment</source>
        <translation>Nach zwei Fotos desselben Moments</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After the shift</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>A negative number makes the photos earlier.</source>
        <translation>Eine negative Zahl datiert die Fotos früher.</translation>
    </message>
    <message>
        <source>The photo whose time is wrong</source>
        <translation>Das Foto mit der falschen Zeit</translation>
    </message>
    <message>
        <source>A photo of that moment, whose time is right</source>
        <translation>Ein Foto dieses Moments mit der richtigen Zeit</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>Welche Fotos</translation>
    </message>
    <message>
        <source>Shift the selected photos from its camera</source>
        <translation>Die ausgewählten Fotos dieser Kamera verschieben</translation>
    </message>
    <message>
        <source>Shift all shown photos from its camera</source>
        <translation>Alle gezeigten Fotos dieser Kamera verschieben</translation>
    </message>
    <message>
        <source>Stays without a date</source>
        <translation>Bleibt ohne Datum</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Außerhalb des Bereichs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will move by {}.</source>
        <translation>
            <numerusform>%Ln Foto wird um {} verschoben.</numerusform>
            <numerusform>%Ln Fotos werden um {} verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a photo from each camera, with different times.</source>
        <translation>Wählen Sie von jeder Kamera ein Foto aus, mit verschiedenen Zeiten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s) have a date.</source>
        <translation>
            <numerusform>%Ln ausgewähltes Foto hat ein Datum.</numerusform>
            <numerusform>%Ln ausgewählte Fotos haben ein Datum.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift Dates</source>
        <translation>Aufnahmezeiten verschieben</translation>
    </message>
</context>
<context>
    <name>ShortFacts</name>
    <message>
        <source>No date</source>
        <translation>Kein Datum</translation>
    </message>
    <message>
        <source>An edit goes to all of them.</source>
        <translation>Änderungen gelten für alle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>%Ln Foto ausgewählt</numerusform>
            <numerusform>%Ln Fotos ausgewählt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>What the side panel shows</source>
        <translation>Was der Detailbereich zeigt</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Beschreiben</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Filter keywords</source>
        <translation>Stichwörter filtern</translation>
    </message>
</context>
<context>
    <name>SidebarMenus</name>
    <message>
        <source>Forget This Search</source>
        <translation>Suche vergessen</translation>
    </message>
    <message>
        <source>New Keyword…</source>
        <translation>Neues Stichwort …</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Neues Album …</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Make It the Current Album</source>
        <translation>Zum aktuellen Album machen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>Im Dateimanager zeigen</translation>
    </message>
    <message>
        <source>Copy Their Paths</source>
        <translation>Ihre Pfade kopieren</translation>
    </message>
    <message>
        <source>Save a List of Them…</source>
        <translation>Als Liste speichern …</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>It Has Moved…</source>
        <translation>Neuen Ort angeben …</translation>
    </message>
    <message>
        <source>Remove from Library…</source>
        <translation>Aus der Bibliothek entfernen …</translation>
    </message>
    <message>
        <source>Review Candidates</source>
        <translation>Kandidaten prüfen</translation>
    </message>
    <message>
        <source>New Keyword Inside…</source>
        <translation>Neues Stichwort darunter …</translation>
    </message>
    <message>
        <source>Synonyms…</source>
        <translation>Synonyme …</translation>
    </message>
    <message>
        <source>Move Under…</source>
        <translation>Verschieben unter …</translation>
    </message>
    <message>
        <source>Merge Into…</source>
        <translation>Zusammenführen mit …</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>Eingebautes Wort</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Wieder vorschlagen</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>Nie vorschlagen</translation>
    </message>
    <message>
        <source>Let Tagloom Decide</source>
        <translation>Tagloom entscheiden lassen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen …</translation>
    </message>
</context>
<context>
    <name>Slideshow</name>
    <message>
        <source>Slideshow</source>
        <translation>Diashow</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Anhalten oder fortsetzen</translation>
    </message>
    <message>
        <source>Time for each photo</source>
        <translation>Dauer je Foto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln Sekunde</numerusform>
            <numerusform>%Ln Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Vorheriges Foto</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Nächstes Foto</translation>
    </message>
    <message>
        <source>End the slideshow</source>
        <translation>Diashow beenden</translation>
    </message>
</context>
<context>
    <name>Stacks</name>
    <message>
        <source>No bursts or copies have been found to stack.</source>
        <translation>Keine Serienbilder oder Kopien zum Stapeln gefunden.</translation>
    </message>
</context>
<context>
    <name>StageNames</name>
    <message>
        <source>Finding photos</source>
        <translation>Fotos suchen</translation>
    </message>
    <message>
        <source>Reading photos</source>
        <translation>Fotos einlesen</translation>
    </message>
    <message>
        <source>Fetching from the cloud</source>
        <translation>Aus der Cloud herunterladen</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Modell herunterladen</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Modell vorbereiten</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>Gesichter suchen</translation>
    </message>
    <message>
        <source>Reading text in pictures</source>
        <translation>Text in Bildern lesen</translation>
    </message>
    <message>
        <source>Grouping faces</source>
        <translation>Gesichter gruppieren</translation>
    </message>
    <message>
        <source>Learning new words</source>
        <translation>Neue Wörter lernen</translation>
    </message>
    <message>
        <source>Learning from your keywords</source>
        <translation>Aus Ihren Stichwörtern lernen</translation>
    </message>
    <message>
        <source>Suggesting</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Merkmale berechnen</translation>
    </message>
    <message>
        <source>Fitting the background</source>
        <translation>Hintergrundmodell anpassen</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Reading the catalogue</source>
        <translation>Katalog wird gelesen</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Looking for copies</source>
        <translation>Kopien werden gesucht</translation>
    </message>
    <message>
        <source>Making copies</source>
        <translation>Kopien erstellen</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Rate with the keys 0 to 5, and reject with X</source>
        <translation>Mit den Tasten 0 bis 5 bewerten, mit X ablehnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Pause or resume the analysis</source>
        <translation>Analyse anhalten oder fortsetzen</translation>
    </message>
    <message>
        <source>Files that need a look</source>
        <translation>Dateien mit Problemen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to look at</source>
        <translation>
            <numerusform>%Ln Foto mit Problemen</numerusform>
            <numerusform>%Ln Fotos mit Problemen</numerusform>
        </translation>
    </message>
    <message>
        <source>Model: {}</source>
        <translation>Modell: {}</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Vorschläge werden geladen …</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>{} of {} MB</source>
        <translation>{} von {} MB</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>noch weniger als eine Minute</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>noch etwa %Ln Minute</numerusform>
            <numerusform>noch etwa %Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln hour(s) left</source>
        <translation>
            <numerusform>noch etwa %Ln Stunde</numerusform>
            <numerusform>noch etwa %Ln Stunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Review Other Photos</source>
        <translation>Andere Fotos prüfen</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>Nie vorschlagen</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>Ihre Stichwörter</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Neue Wörter</translation>
    </message>
    <message>
        <source>Accept these</source>
        <translation>Diese annehmen</translation>
    </message>
    <message>
        <source>Accept all new words</source>
        <translation>Alle neuen Wörter annehmen</translation>
    </message>
</context>
<context>
    <name>SuggestionRow</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Accept {} for all selected photos</source>
        <translation>{} für alle ausgewählten Fotos annehmen</translation>
    </message>
    <message>
        <source>Accept {}</source>
        <translation>{} annehmen</translation>
    </message>
    <message>
        <source>Reject {}</source>
        <translation>{} ablehnen</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… und %Ln weiterer</numerusform>
            <numerusform>… und %Ln weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TagEdits</name>
    <message>
        <source>Add Keyword</source>
        <translation>Stichwort hinzufügen</translation>
    </message>
    <message>
        <source>Accept Suggestions</source>
        <translation>Vorschläge annehmen</translation>
    </message>
    <message>
        <source>Reject Keyword</source>
        <translation>Stichwort ablehnen</translation>
    </message>
    <message>
        <source>Remove Keyword</source>
        <translation>Stichwort entfernen</translation>
    </message>
    <message>
        <source>Take Back Rejection</source>
        <translation>Ablehnung zurücknehmen</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>Nie vorschlagen</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>{year} stands for the year of each photo. An empty line changes nothing.</source>
        <translation>{year} steht für das Jahr des jeweiligen Fotos. Eine leere Zeile ändert nichts.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>TextLight</name>
    <message>
        <source>Copy the text in the picture</source>
        <translation>Text im Bild kopieren</translation>
    </message>
    <message>
        <source>The text was copied.</source>
        <translation>Der Text wurde kopiert.</translation>
    </message>
    <message>
        <source>No text was read in this picture.</source>
        <translation>In diesem Bild wurde kein Text erkannt.</translation>
    </message>
</context>
<context>
    <name>TextOffer</name>
    <message>
        <source>Read Text</source>
        <translation>Text lesen</translation>
    </message>
    <message>
        <source>From a Folder…</source>
        <translation>Aus einem Ordner …</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Tagloom can also find the words on signs, menus and screenshots.</source>
        <translation>Tagloom kann auch die Wörter auf Schildern, Speisekarten und Screenshots finden.</translation>
    </message>
    <message>
        <source>This downloads a model of {}.</source>
        <translation>Dafür wird ein Modell von {} heruntergeladen.</translation>
    </message>
    <message>
        <source>No photo or word leaves this computer.</source>
        <translation>Kein Foto und kein Wort verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>The Text Model's Folder</source>
        <translation>Ordner des Textmodells</translation>
    </message>
</context>
<context>
    <name>TilePainter</name>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Suggested: {}</source>
        <translation>Vorgeschlagen: {}</translation>
    </message>
    <message>
        <source>Found by a suggestion</source>
        <translation>Durch einen Vorschlag gefunden</translation>
    </message>
    <message>
        <source>Not exported yet</source>
        <translation>Noch nicht exportiert</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Vermisst</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{}?</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Undated</source>
        <translation>Ohne Datum</translation>
    </message>
</context>
<context>
    <name>ToReviewPage</name>
    <message>
        <source>Accept in Bulk…</source>
        <translation>Gesammelt annehmen …</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Choose a keyword, and decide on a page of photos at a time.</source>
        <translation>Wählen Sie ein Stichwort, und entscheiden Sie Seite für Seite.</translation>
    </message>
    <message>
        <source>Keywords with suggestions</source>
        <translation>Stichwörter mit Vorschlägen</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Vorschläge werden geladen …</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>Ihre Stichwörter</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Neue Wörter</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message>
        <source>No confident suggestion is waiting.</source>
        <translation>Es wartet kein sicherer Vorschlag.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln zu prüfen</numerusform>
            <numerusform>%Ln zu prüfen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Show each burst and its copies as one photo</source>
        <translation>Serienbilder und Kopien jeweils als ein Foto zeigen</translation>
    </message>
    <message>
        <source>Hide rejected photos</source>
        <translation>Abgelehnte Fotos ausblenden</translation>
    </message>
    <message>
        <source>Share copies</source>
        <translation>Kopien teilen</translation>
    </message>
    <message>
        <source>Export {}</source>
        <translation>{} exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Größe der Miniaturen</translation>
    </message>
</context>
<context>
    <name>TrackDialog</name>
    <message>
        <source>Place Photos from a Track</source>
        <translation>Fotos nach einem Track verorten</translation>
    </message>
    <message>
        <source>The time zone of the camera's clock</source>
        <translation>Zeitzone der Kamerauhr</translation>
    </message>
    <message>
        <source>The photo's own, or else the track's</source>
        <translation>Die des Fotos, sonst die des Tracks</translation>
    </message>
    <message>
        <source>Place the Photos</source>
        <translation>Fotos verorten</translation>
    </message>
    <message>
        <source>The track runs from {} to {} in UTC.</source>
        <translation>Der Track reicht von {} bis {} (UTC).</translation>
    </message>
    <message>
        <source>Its times state no zone, and were read as UTC.</source>
        <translation>Seine Zeiten nennen keine Zeitzone und wurden als UTC gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be placed.</source>
        <translation>
            <numerusform>%Ln Foto wird verortet.</numerusform>
            <numerusform>%Ln Fotos werden verortet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a position already.</source>
        <translation>
            <numerusform>%Ln Foto hat schon eine Position.</numerusform>
            <numerusform>%Ln Fotos haben schon eine Position.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no time of day.</source>
        <translation>
            <numerusform>%Ln Foto hat keine Uhrzeit.</numerusform>
            <numerusform>%Ln Fotos haben keine Uhrzeit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are outside the track's times.</source>
        <translation>
            <numerusform>%Ln Foto liegt außerhalb der Zeiten des Tracks.</numerusform>
            <numerusform>%Ln Fotos liegen außerhalb der Zeiten des Tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are in a gap of the track.</source>
        <translation>
            <numerusform>%Ln Foto fällt in eine Lücke des Tracks.</numerusform>
            <numerusform>%Ln Fotos fallen in eine Lücke des Tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) need the camera's time zone.</source>
        <translation>
            <numerusform>%Ln Foto braucht die Zeitzone der Kamera.</numerusform>
            <numerusform>%Ln Fotos brauchen die Zeitzone der Kamera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a time that the clocks showed twice: type the zone as +02:00.</source>
        <translation>
            <numerusform>%Ln Foto hat eine Uhrzeit, die es zweimal gab: Geben Sie die Zone als +02:00 an.</numerusform>
            <numerusform>%Ln Fotos haben eine Uhrzeit, die es zweimal gab: Geben Sie die Zone als +02:00 an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place from a Track</source>
        <translation>Nach Track verorten</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train from My Tags</source>
        <translation>Mit meinen Stichwörtern trainieren</translation>
    </message>
    <message>
        <source>MSC: the most accurate, once you have tagged many photos</source>
        <translation>MSC: am genauesten, sobald viele Fotos verschlagwortet sind</translation>
    </message>
    <message>
        <source>MSC without MLE: quicker to train, a little less accurate</source>
        <translation>MSC ohne MLE: schneller trainiert, etwas weniger genau</translation>
    </message>
    <message>
        <source>KNN: copies the keywords of the most similar photos</source>
        <translation>KNN: übernimmt die Stichwörter der ähnlichsten Fotos</translation>
    </message>
    <message>
        <source>SML: for keywords that go by colour and texture; no download</source>
        <translation>SML: für Stichwörter nach Farbe und Textur; ohne Download</translation>
    </message>
    <message>
        <source>SCBL: learns from your folders, with no tagging; no download</source>
        <translation>SCBL: lernt aus Ihren Ordnern, ohne Verschlagwortung; ohne Download</translation>
    </message>
    <message>
        <source>Neural: the best, and needs the downloaded model</source>
        <translation>Neuronal: am besten, braucht das heruntergeladene Modell</translation>
    </message>
    <message>
        <source>Classic: no download, but needs thousands of photos</source>
        <translation>Klassisch: ohne Download, braucht aber Tausende Fotos</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>A trained model knows only your keywords, and stays as it was trained. The built-in model learns from every click with no training.</source>
        <translation>Ein trainiertes Modell kennt nur Ihre Stichwörter und bleibt, wie es trainiert wurde. Das eingebaute Modell lernt ohne Training aus jedem Klick.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Photos without a position</source>
        <translation>Fotos ohne Position</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner auswählen …</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam…</source>
        <translation>Aus Lightroom oder digiKam importieren …</translation>
    </message>
    <message>
        <source>It suggests keywords, and learns your own.</source>
        <translation>Tagloom schlägt Stichwörter vor und lernt Ihre eigenen.</translation>
    </message>
    <message>
        <source>Find photos by what, who, where and when.</source>
        <translation>Finden Sie Fotos nach Was, Wer, Wo und Wann.</translation>
    </message>
    <message>
        <source>Your photos never leave this computer.</source>
        <translation>Ihre Fotos verlassen diesen Computer nie.</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Fotos werden gesucht …</translation>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation>Ziehen Sie einen Ordner mit Fotos hierher</translation>
    </message>
</context>
<context>
    <name>WhyDialog</name>
    <message>
        <source>Why These Suggestions</source>
        <translation>Warum diese Vorschläge</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Tagged photos that spoke for it</source>
        <translation>Verschlagwortete Fotos, die dafür sprachen</translation>
    </message>
    <message>
        <source>{}, {} sure</source>
        <translation>{}, zu {} sicher</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Identical</source>
        <translation>Identisch</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>You chose the one to keep</source>
        <translation>Sie haben gewählt, welche bleibt</translation>
    </message>
    <message>
        <source>The one to keep belongs to a pair of files</source>
        <translation>Die behaltene gehört zu einem Dateipaar</translation>
    </message>
    <message>
        <source>The one to keep has the most pixels</source>
        <translation>Die behaltene hat die meisten Pixel</translation>
    </message>
    <message>
        <source>The one to keep has the camera's data</source>
        <translation>Die behaltene hat die Kameradaten</translation>
    </message>
    <message>
        <source>The one to keep is the largest file</source>
        <translation>Die behaltene ist die größte Datei</translation>
    </message>
    <message>
        <source>The one to keep has the most keywords</source>
        <translation>Die behaltene hat die meisten Stichwörter</translation>
    </message>
    <message>
        <source>The others are among backups or messages</source>
        <translation>Die anderen liegen bei Sicherungen oder Nachrichten</translation>
    </message>
    <message>
        <source>The one to keep is the oldest file</source>
        <translation>Die behaltene ist die älteste Datei</translation>
    </message>
    <message>
        <source>They are equally good</source>
        <translation>Sie sind gleich gut</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln Stichwort</numerusform>
            <numerusform>%Ln Stichwörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken off</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Stichwort</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorgeschlagen</translation>
    </message>
    <message>
        <source>Picture of</source>
        <translation>Bild von</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Ähnlich wie</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nahe</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Text in the picture</source>
        <translation>Text im Bild</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Brennweite</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>Exposure time</source>
        <translation>Belichtungszeit</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Farbmarkierung</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>Dateityp</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Hat</translation>
    </message>
    <message>
        <source>not {}</source>
        <translation>nicht {}</translation>
    </message>
    <message numerus="yes">
        <source>The rest finds %Ln photo(s), but none fits “{}”.</source>
        <translation>
            <numerusform>Der Rest findet %Ln Foto, aber es passt nicht zu „{}“.</numerusform>
            <numerusform>Der Rest findet %Ln Fotos, aber keines passt zu „{}“.</numerusform>
        </translation>
    </message>
    <message>
        <source>No photo fits “{}”.</source>
        <translation>Kein Foto passt zu „{}“.</translation>
    </message>
    <message numerus="yes">
        <source>Instead: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>Stattdessen: %Ln Foto, das „{}“ ähnelt.</numerusform>
            <numerusform>Stattdessen: %Ln Fotos, die „{}“ ähneln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the end: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>Am Ende: %Ln Foto, das „{}“ ähnelt.</numerusform>
            <numerusform>Am Ende: %Ln Fotos, die „{}“ ähneln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The value after “{}:” was not understood, and is left out.</source>
        <translation>Der Wert nach „{}:“ wurde nicht verstanden und bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>Looking for “{}” in pictures needs the model.</source>
        <translation>Um „{}“ in Bildern zu suchen, wird das Modell gebraucht.</translation>
    </message>
    <message>
        <source>Finding similar photos needs the model.</source>
        <translation>Um ähnliche Fotos zu finden, wird das Modell gebraucht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not analysed yet.</source>
        <translation>
            <numerusform>%Ln Foto ist noch nicht analysiert.</numerusform>
            <numerusform>%Ln Fotos sind noch nicht analysiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text in pictures has not been read.</source>
        <translation>Der Text in Bildern wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>tagged</source>
        <translation>verschlagwortet</translation>
    </message>
    <message>
        <source>untagged</source>
        <translation>ohne Stichwort</translation>
    </message>
    <message>
        <source>not exported</source>
        <translation>nicht exportiert</translation>
    </message>
    <message>
        <source>tagged in bulk</source>
        <translation>automatisch verschlagwortet</translation>
    </message>
    <message>
        <source>with a rejection</source>
        <translation>mit Ablehnung</translation>
    </message>
    <message>
        <source>changed elsewhere</source>
        <translation>anderswo geändert</translation>
    </message>
    <message>
        <source>in need of a look</source>
        <translation>problematisch</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>vermisst</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>ohne Datum</translation>
    </message>
    <message>
        <source>a photo</source>
        <translation>ein Foto</translation>
    </message>
    <message>
        <source>a RAW file</source>
        <translation>eine RAW-Datei</translation>
    </message>
    <message>
        <source>video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>wider than tall</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>square</source>
        <translation>quadratisch</translation>
    </message>
    <message>
        <source>a panorama</source>
        <translation>ein Panorama</translation>
    </message>
    <message>
        <source>blurry</source>
        <translation>unscharf</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>schwarzweiß</translation>
    </message>
    <message>
        <source>a duplicate</source>
        <translation>ein Duplikat</translation>
    </message>
    <message>
        <source>a screenshot</source>
        <translation>ein Screenshot</translation>
    </message>
    <message>
        <source>among the best</source>
        <translation>unter den besten</translation>
    </message>
    <message>
        <source>a position</source>
        <translation>eine Position</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>Gesichter</translation>
    </message>
    <message>
        <source>from {}</source>
        <translation>ab {}</translation>
    </message>
    <message>
        <source>until {}</source>
        <translation>bis {}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>The picture shows it.</source>
        <translation>Das Bild zeigt es.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from this spot.</source>
        <translation>Es steht an {0} von {1} verschlagworteten Fotos von dieser Stelle.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos in this folder.</source>
        <translation>Es steht an {0} von {1} verschlagworteten Fotos in diesem Ordner.</translation>
    </message>
    <message>
        <source>You add it to photos from this camera: {0} of {1} have it.</source>
        <translation>Sie vergeben es für Fotos dieser Kamera: an {0} von {1}.</translation>
    </message>
    <message>
        <source>It is on {0} of the {1} tagged photos that look most like this.</source>
        <translation>Es steht an {0} der {1} verschlagworteten Fotos, die diesem am ähnlichsten sind.</translation>
    </message>
    <message>
        <source>You add it often: {0} of your {1} tagged photos have it.</source>
        <translation>Sie vergeben es oft: an {0} Ihrer {1} verschlagworteten Fotos.</translation>
    </message>
    <message>
        <source>You add it together with “{2}”: {0} of {1} such photos have it.</source>
        <translation>Sie vergeben es zusammen mit „{2}“: an {0} von {1} solchen Fotos.</translation>
    </message>
    <message>
        <source>It is on the tagged photo that looks most like this.</source>
        <translation>Es steht an dem verschlagworteten Foto, das diesem am ähnlichsten ist.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from the same outing.</source>
        <translation>Es steht an {0} von {1} verschlagworteten Fotos desselben Ausflugs.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those days.</source>
        <translation>Es steht an {0} von {1} verschlagworteten Fotos aus diesen Tagen.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those weeks.</source>
        <translation>Es steht an {0} von {1} verschlagworteten Fotos aus diesen Wochen.</translation>
    </message>
    <message>
        <source>The face is like the ones that you have given this name.</source>
        <translation>Das Gesicht ähnelt denen, denen Sie diesen Namen gegeben haben.</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0}, and this one fits in.</source>
        <translation>Ihre Fotos mit diesem Stichwort stammen vom {0}, und dieses passt dazu.</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0} to {1}, and this one fits in.</source>
        <translation>Ihre Fotos mit diesem Stichwort reichen vom {0} bis zum {1}, und dieses passt dazu.</translation>
    </message>
    <message>
        <source>The photo was taken in {}.</source>
        <translation>Aufnahmeort des Fotos: {}.</translation>
    </message>
    <message>
        <source>It was taken {} from a photo that has this keyword.</source>
        <translation>Es entstand {} von einem Foto mit diesem Stichwort entfernt.</translation>
    </message>
    <message>
        <source>Its position is that of a photo taken minutes before or after it.</source>
        <translation>Seine Position stammt von einem Foto, das wenige Minuten davor oder danach entstand.</translation>
    </message>
    <message>
        <source>It fits the way in which you have tagged other photos.</source>
        <translation>Es passt dazu, wie Sie andere Fotos verschlagwortet haben.</translation>
    </message>
    <message>
        <source>The picture is like the photos below, which you gave this keyword.</source>
        <translation>Das Bild ähnelt den Fotos unten, denen Sie dieses Stichwort gegeben haben.</translation>
    </message>
    <message>
        <source>The model recognised this by itself, from the picture alone.</source>
        <translation>Das Modell hat das selbst erkannt, allein am Bild.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Choose…</source>
        <translation>Auswählen …</translation>
    </message>
    <message>
        <source>Set the place</source>
        <translation>Ort festlegen</translation>
    </message>
    <message>
        <source>Select the photos to share.</source>
        <translation>Wählen Sie die Fotos aus, die Sie teilen möchten.</translation>
    </message>
</context>
<context>
    <name>_Photos</name>
    <message>
        <source>Photo {}</source>
        <translation>Foto {}</translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>The library in {} is damaged or missing. What is left of it is kept.</source>
        <translation>Die Bibliothek in {} ist beschädigt oder fehlt. Was von ihr übrig ist, wird aufbewahrt.</translation>
    </message>
    <message>
        <source>The newest backup is {}.</source>
        <translation>Die neueste Sicherung ist {}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Start an Empty Library</source>
        <translation>Leere Bibliothek anlegen</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Bibliothek wiederherstellen</translation>
    </message>
    <message>
        <source>Something went wrong: {}

Your edits so far are saved. The details are in {}.</source>
        <translation>Etwas ist schiefgegangen: {}

Ihre bisherigen Änderungen sind gespeichert. Die Einzelheiten stehen in {}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln mehr</numerusform>
            <numerusform>%Ln mehr</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>{} and more</source>
        <translation>{} und mehr</translation>
    </message>
</context>
</TS>