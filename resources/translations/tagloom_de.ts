<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Browser</name>
    <message>
        <source>Choose a Folder…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Show the Closest</source>
        <translation>Die ähnlichsten zeigen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>1 photo</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>{:,} photos</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>, {:,} of them suggested</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>the closest</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>1 stack</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>{:,} stacks</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Tagloom suggests keywords and learns your own.
It never changes your photos, and they never leave this computer.</source>
        <translation type="unfinished"/>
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
        <source>Counts</source>
        <translation type="unfinished"/>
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
        <source>For {:,} photos, accept suggestions from</source>
        <translation type="unfinished"/>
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
        <source>{:,} keywords on {:,} files.</source>
        <translation type="unfinished"/>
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
    <name>CloseUp</name>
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
        <source>Other things</source>
        <translation>Weitere Motive</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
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
    <name>ExportDialog</name>
    <message>
        <source>Export Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>The program that will read the keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>All photos with unsaved keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>The selected photos ({:,})</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Which photos</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Sidecar</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>for</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Any program</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>New sidecars are named like photo.jpg.xmp.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Turn on “look for updated XMP files on startup” in darktable's storage preferences, or it will overwrite these keywords. It cuts a keyword at a comma.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Turn on “Read from sidecar files” and “Rescan file when files are modified” in digiKam's metadata settings.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Run the Discover and Sync jobs under Sidecar Metadata in Immich afterwards.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Choose Metadata › Read Metadata from Files there afterwards. Lightroom reads sidecars for camera RAW files only: not for JPEG, HEIC, TIFF or DNG.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Comparing with the files…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Sidecars to write: {:,}. Your photos are not changed.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>The sidecars are up to date.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Exporting… Closing this stops after the present file.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Sidecars written: {:,}.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Failed: {:,}, listed above. Their keywords stay unsaved.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>new file:  </source>
        <translation type="unfinished"/>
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
    <name>FileActions</name>
    <message>
        <source>Add a Folder</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Rescan</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>It Has Moved…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Remove from Library…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Take {} out of the library? No file is deleted, and its keywords are there again if you add it later.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Remove Folder</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Where Is It Now?</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Export the Shown Photos' Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Back Up the Library</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Wrote {}.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Replace the library with {}? What it holds now is kept in {}.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Save This Search</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>Photos</source>
        <translation type="unfinished"/>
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
        <source>Named</source>
        <translation>Benannt</translation>
    </message>
    <message>
        <source>Not named yet</source>
        <translation>Noch nicht benannt</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Type a name under a face. Drag one face onto another to merge them.</source>
        <translation>Namen unter ein Gesicht schreiben. Zum Zusammenführen eines auf ein anderes ziehen.</translation>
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
    <name>KeywordActions</name>
    <message>
        <source>Review Candidates</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>New Keyword Inside…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Move Under…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Merge Into…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Synonyms…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>Nie vorschlagen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>New Keyword</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Keyword to review:</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>New name:</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Merge “{}” into “{}”?</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Change “{}” to “{}”?</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Merge Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Change Keyword</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Delete “{}” and every keyword inside it?</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Delete Keyword</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Remove Bulk Keywords</source>
        <translation>Automatische Stichwörter entfernen</translation>
    </message>
    <message>
        <source>Import a Keyword List</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Import Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Export the Keyword List</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>New parent, or nothing for the top:</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>The keyword to keep:</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Change Synonyms</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Other words for it, separated by commas:</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Synonyms</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>{}
Photos that this changes: {:,}.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Photos changed: {:,}.</source>
        <translation type="unfinished"/>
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
    <name>LineSource</name>
    <message>
        <source>IN THESE PHOTOS</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Untagged</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Unsaved</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Accepted in bulk</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Offline</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Unreadable</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>LIBRARY</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>FOLDERS</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>KEYWORDS</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>Loupe</name>
    <message>
        <source>Loupe</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Filter keywords</source>
        <translation type="unfinished"/>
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
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Forget This Search</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>New Keyword…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Files That Need a &amp;Look</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Export to Sidecars…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Export as &amp;CSV, JSON or Text…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Back Up the Library…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Re&amp;store the Library…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Copy Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Paste Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Loupe</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Stac&amp;k Bursts and Near-Duplicates</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>L&amp;arger Thumbnails</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Smaller Thumbnails</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Sa&amp;ve This Search…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Next Untagged</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Open or Close Its &amp;Stack</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>More &amp;Like This</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Why These Suggestions?</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Open in Another Program</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Show in &amp;Folder</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Add a Keyword</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>A&amp;ccept Suggestion</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Re&amp;ject Suggestion</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Accept All and &amp;Go On</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Review a Keyword…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Accept in &amp;Bulk…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Re&amp;move Bulk Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;New Keyword…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Import a Keyword List…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Export the Keyword List…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Use the &amp;Built-in Model</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Train from My Tags…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Use &amp;Model File…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>&amp;Download the Neural Model…</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Take It from a &amp;Folder…</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>ModelActions</name>
    <message>
        <source>The model is here already.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>To suggest keywords, Tagloom needs Google's SigLIP 2 model: one download of {:.1f} GB from huggingface.co. Your photos never leave this computer.

You can browse, tag, search by keyword and export meanwhile, or without it.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Download the Model?</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>The Folder with model.safetensors and tokenizer.json</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Use a Model File</source>
        <translation type="unfinished"/>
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
    <name>NoMatches</name>
    <message>
        <source>Show the Closest</source>
        <translation>Die ähnlichsten zeigen</translation>
    </message>
    <message>
        <source>Try fewer words, or other ones.</source>
        <translation>Versuchen Sie weniger oder andere Wörter.</translation>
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
    <name>Panel</name>
    <message>
        <source>Recent keywords</source>
        <translation>Zuletzt verwendete Stichwörter</translation>
    </message>
    <message>
        <source>Download the Model</source>
        <translation>Modell herunterladen</translation>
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
    <message>
        <source>Add keywords, separated by commas</source>
        <translation>Stichwörter, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Add keywords</source>
        <translation>Stichwörter hinzufügen</translation>
    </message>
    <message>
        <source>What these come from</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>KEYWORDS</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>SUGGESTED</source>
        <translation type="unfinished"/>
    </message>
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
    <message>
        <source>{:,} photos selected</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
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
        <source>Keywords copied: {}.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Paste Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Add Keyword</source>
        <translation>Stichwort hinzufügen</translation>
    </message>
    <message>
        <source>Every photo here has a keyword.</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Suggest from a confidence of</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Processor cores for analysing</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Analyse faster, and a little less exactly</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Suggest only my own keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Show a RAW file and its JPEG as one photo</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Export to sidecars after every edit</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Never suggested</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation type="unfinished"/>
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
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Restore Removed Keywords</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Accept the Removals</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Rescan</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Another program removed: {}</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Restore Keywords</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>QuerySummary</name>
    <message>
        <source>How the search was understood</source>
        <translation>Wie die Suche verstanden wurde</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Skip This Page</source>
        <translation>Überspringen</translation>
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
        <source>Done</source>
        <translation>Fertig</translation>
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
        <source>Accept {}, Reject {}</source>
        <translation>{} annehmen, {} ablehnen</translation>
    </message>
    <message>
        <source>Click a photo, or press Space, to change its answer. Ctrl+Enter goes on.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>No more candidates.</source>
        <translation type="unfinished"/>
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
        <source>Library</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Review the photos that this is suggested for</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>Stacks</name>
    <message>
        <source>No analysed photos are alike enough to stack.</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Files that need a look</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>{:,} photos need a look</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>1 photo needs a look</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>built-in</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Model: {}</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>: {:,} of {:,} MB</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source> {:,} of {:,}</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>, paused</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>, under a minute left</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>, about {:.0f} min left</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>, about {:.1f} hours left</source>
        <translation type="unfinished"/>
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
        <source>{} of {}</source>
        <translation>{} von {}</translation>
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
    <message>
        <source>… and {:,} more</source>
        <translation type="unfinished"/>
    </message>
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
        <source>Cannot be read</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>✓ Yes</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>✕ No</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorgeschlagen</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>+RAW</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Unsaved</source>
        <translation type="unfinished"/>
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
        <source>Add Folder</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Search by keyword, or describe the picture</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Best match</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Newest first</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Show each burst or set of near-duplicates as one photo</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Export {:,}</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train from My Tags</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>MSC: the most accurate, once you have tagged many photos</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>MSC without MLE: quicker to train, a little less accurate</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>KNN: copies the keywords of the most similar photos</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>SML: for keywords that go by colour and texture; no download</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>SCBL: learns from your folders, with no tagging; no download</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Neural: the best, and needs the downloaded model</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Classic: no download, but needs thousands of photos</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>A trained model knows only your keywords, and stays as it was trained. The built-in model learns from every click with no training.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"/>
    </message>
</context>
<context>
    <name>WhyDialog</name>
    <message>
        <source>Why These Suggestions</source>
        <translation>Warum diese Vorschläge</translation>
    </message>
    <message>
        <source>Tagloom rebuilds {} as a weighted mix of words, and as a mix of photos that you have tagged. The suggestions follow from those mixes.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Photos</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Tagged photo</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>not {}</source>
        <translation>nicht {}</translation>
    </message>
    <message>
        <source>None of your tagged photos is like this one.</source>
        <translation type="unfinished"/>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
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
    <message numerus="yes">
        <source>At the end: %Ln photo(s) that resemble “{}”.</source>
        <translation>
            <numerusform>Am Ende: %Ln Foto, das „{}“ ähnelt.</numerusform>
            <numerusform>Am Ende: %Ln Fotos, die „{}“ ähneln.</numerusform>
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
    <name>_Row</name>
    <message>
        <source>Accept {}</source>
        <translation>{} annehmen</translation>
    </message>
    <message>
        <source>Reject {}</source>
        <translation>{} ablehnen</translation>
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
</context>
<context>
    <name>cards</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln mehr</numerusform>
            <numerusform>%Ln mehr</numerusform>
        </translation>
    </message>
</context>
</TS>