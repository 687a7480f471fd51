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
        <source>Accept</source>
        <translation>Annehmen</translation>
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
    <message numerus="yes">
        <source>For %Ln photo(s), accept suggestions from</source>
        <translation>
            <numerusform>Für %Ln Foto Vorschläge annehmen ab</numerusform>
            <numerusform>Für %Ln Fotos Vorschläge annehmen ab</numerusform>
        </translation>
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
        <source>Add a caption</source>
        <translation>Bildunterschrift hinzufügen</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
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
    <name>CompletingBox</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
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
        <source>More appears here as the photos are analysed.</source>
        <translation>Während die Fotos analysiert werden, kommt hier mehr hinzu.</translation>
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
        <source>New file:</source>
        <translation>Neue Datei:</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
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
        <source>Exporting… Closing this stops after the present file.</source>
        <translation>Export läuft … Schließen beendet ihn nach der aktuellen Datei.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>FaceLabels</name>
    <message>
        <source>Change the name {}</source>
        <translation>Den Namen {} ändern</translation>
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
        <source>Undated</source>
        <translation>Ohne Datum</translation>
    </message>
    <message>
        <source>From the file's name</source>
        <translation>Aus dem Dateinamen</translation>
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
        <source>Open the menu of a photo, folder or keyword</source>
        <translation>Menü eines Fotos, Ordners oder Stichworts öffnen</translation>
    </message>
</context>
<context>
    <name>KeywordActions</name>
    <message>
        <source>Suggest Again</source>
        <translation>Wieder vorschlagen</translation>
    </message>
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
    <message>
        <source>New parent, or nothing for the top:</source>
        <translation>Neues übergeordnetes Stichwort, oder leer für die oberste Ebene:</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The keyword to keep:</source>
        <translation>Stichwort, das bleiben soll:</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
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
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln Foto geändert.</numerusform>
            <numerusform>%Ln Fotos geändert.</numerusform>
        </translation>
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
        <source>{} cannot be reached. Is its drive connected?</source>
        <translation>{} ist nicht erreichbar. Ist das Laufwerk angeschlossen?</translation>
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
        <source>Zoom in or out</source>
        <translation>Vergrößern oder verkleinern</translation>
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
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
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
    <message numerus="yes">
        <source>%Ln photo(s) with a position</source>
        <translation>
            <numerusform>%Ln Foto mit Position</numerusform>
            <numerusform>%Ln Fotos mit Position</numerusform>
        </translation>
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
        <source>&amp;Photo</source>
        <translation>&amp;Foto</translation>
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
        <source>&amp;Rescan</source>
        <translation>&amp;Neu einlesen</translation>
    </message>
    <message>
        <source>Files That Need a &amp;Look</source>
        <translation>Dateien mit &amp;Problemen</translation>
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
        <source>&amp;Copy Keywords</source>
        <translation>Stichwörter &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Keywords</source>
        <translation>Stichwörter ein&amp;fügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Stac&amp;k Bursts and Near-Duplicates</source>
        <translation>Serien und ähnliche Fotos s&amp;tapeln</translation>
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
        <translation>&amp;Kleinere Miniaturen</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Detailbereich</translation>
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
        <translation>Suche s&amp;peichern …</translation>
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
        <source>Rotate Lef&amp;t</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Edit the &amp;Caption</source>
        <translation>Bild&amp;unterschrift bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Next Untagged</source>
        <translation>&amp;Nächstes ohne Stichwort</translation>
    </message>
    <message>
        <source>Open or Close Its &amp;Stack</source>
        <translation>&amp;Stapel öffnen oder schließen</translation>
    </message>
    <message>
        <source>More &amp;Like This</source>
        <translation>Ähnliche &amp;Fotos</translation>
    </message>
    <message>
        <source>&amp;Why These Suggestions?</source>
        <translation>&amp;Warum diese Vorschläge?</translation>
    </message>
    <message>
        <source>&amp;Open in Another Program</source>
        <translation>In &amp;anderem Programm öffnen</translation>
    </message>
    <message>
        <source>Show in &amp;Folder</source>
        <translation>Im &amp;Ordner zeigen</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>&amp;Pfad kopieren</translation>
    </message>
    <message>
        <source>&amp;Add a Keyword</source>
        <translation>Stichwort &amp;hinzufügen</translation>
    </message>
    <message>
        <source>A&amp;ccept Suggestion</source>
        <translation>Vorschlag &amp;annehmen</translation>
    </message>
    <message>
        <source>Re&amp;ject Suggestion</source>
        <translation>Vorschlag a&amp;blehnen</translation>
    </message>
    <message>
        <source>Accept All and &amp;Go On</source>
        <translation>Alle annehmen und &amp;weiter</translation>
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
        <translation>Automatische Stichwörter ent&amp;fernen</translation>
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
        <translation>Neuronales Modell &amp;herunterladen …</translation>
    </message>
    <message>
        <source>Take It from a &amp;Folder…</source>
        <translation>Aus einem &amp;Ordner laden …</translation>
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
        <source>Paste Keywords</source>
        <translation>Stichwörter einfügen</translation>
    </message>
    <message>
        <source>Add Keyword</source>
        <translation>Stichwort hinzufügen</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Change Caption</source>
        <translation>Bildunterschrift ändern</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln keyword(s).</source>
        <translation>
            <numerusform>%Ln Stichwort kopiert.</numerusform>
            <numerusform>%Ln Stichwörter kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every photo here has a keyword.</source>
        <translation>Jedes Foto hier hat ein Stichwort.</translation>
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
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Find faces, with a model that is downloaded once</source>
        <translation>Gesichter finden, mit einem einmalig heruntergeladenen Modell</translation>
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
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Analyse faster, and a little less exactly</source>
        <translation>Schneller und etwas weniger genau analysieren</translation>
    </message>
    <message>
        <source>Suggest only my own keywords</source>
        <translation>Nur meine eigenen Stichwörter vorschlagen</translation>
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
        <source>Processor cores</source>
        <translation>Prozessorkerne</translation>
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
        <source>Put accepted built-in words under their category</source>
        <translation>Angenommene eingebaute Wörter unter ihrer Kategorie einordnen</translation>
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
        <source>Rescan</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Another program removed: {}</source>
        <translation>Ein anderes Programm hat entfernt: {}</translation>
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
        <source>Turn on “Read from sidecar files” and “Rescan file when files are modified” in digiKam's metadata settings.</source>
        <translation>Schalten Sie in den Metadaten-Einstellungen von digiKam das Lesen aus Filialdateien und das erneute Einlesen geänderter Dateien ein.</translation>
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
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>Im Dateimanager zeigen</translation>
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
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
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
        <source>Delete…</source>
        <translation>Löschen …</translation>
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
    <name>Stacks</name>
    <message>
        <source>No analysed photos are alike enough to stack.</source>
        <translation>Keine analysierten Fotos sind sich ähnlich genug für einen Stapel.</translation>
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
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Rate with the keys 0 to 5</source>
        <translation>Mit den Tasten 0 bis 5 bewerten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>%Ln photo(s) to look at</source>
        <translation>
            <numerusform>%Ln Foto mit Problemen</numerusform>
            <numerusform>%Ln Fotos mit Problemen</numerusform>
        </translation>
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
    <message>
        <source>Files that need a look</source>
        <translation>Dateien mit Problemen</translation>
    </message>
    <message>
        <source>Model: {}</source>
        <translation>Modell: {}</translation>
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
        <source>less sure now</source>
        <translation>jetzt unsicher</translation>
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
    <name>TilePainter</name>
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
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Vermisst</translation>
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
    <message>
        <source>Loading suggestions…</source>
        <translation>Vorschläge werden geladen …</translation>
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
        <source>Export {}</source>
        <translation>{} exportieren</translation>
    </message>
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
    <message>
        <source>“Best match” puts the newest first unless a search ranks them.</source>
        <translation>„Beste Treffer“ zeigt die neuesten zuerst, wenn keine Suche die Fotos ordnet.</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Größe der Miniaturen</translation>
    </message>
    <message>
        <source>Show each burst or set of near-duplicates as one photo</source>
        <translation>Jede Serie und jede Gruppe fast gleicher Fotos als ein Foto zeigen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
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
    <name>Welcome</name>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner auswählen …</translation>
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
        <source>The picture is like the photos below, which you gave this keyword.</source>
        <translation>Das Bild ähnelt den Fotos unten, denen Sie dieses Stichwort gegeben haben.</translation>
    </message>
    <message>
        <source>The model recognised this by itself, from the picture alone.</source>
        <translation>Das Modell hat das selbst erkannt, allein am Bild.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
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
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Markierung</translation>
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
        <source>video</source>
        <translation>Video</translation>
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
</context>
<context>
    <name>app</name>
    <message>
        <source>Restore the Library</source>
        <translation>Bibliothek wiederherstellen</translation>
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
        <source>The library in {} is damaged or missing. What is left of it is kept.</source>
        <translation>Die Bibliothek in {} ist beschädigt oder fehlt. Was von ihr übrig ist, wird aufbewahrt.</translation>
    </message>
    <message>
        <source>The newest backup is {}.</source>
        <translation>Die neueste Sicherung ist {}.</translation>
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
        <source>{} and more</source>
        <translation>{} und mehr</translation>
    </message>
</context>
</TS>