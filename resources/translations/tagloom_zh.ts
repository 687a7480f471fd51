<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>Tagloom {} suggests keywords for photos, and learns your own.

The icons are Lucide's, the place names GeoNames', and the map is Natural Earth's.</source>
        <translation>Tagloom {} 为照片建议关键字，并学习您自己的关键字。

图标来自 Lucide，地名来自 GeoNames，地图来自 Natural Earth。</translation>
    </message>
</context>
<context>
    <name>Albums</name>
    <message>
        <source>New Album</source>
        <translation>新建相册</translation>
    </message>
    <message>
        <source>Add to an Album</source>
        <translation>添加到相册</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Added to “{}”.</source>
        <translation>已添加到“{}”。</translation>
    </message>
    <message>
        <source>Taken out of “{}”.</source>
        <translation>已从“{}”中移除。</translation>
    </message>
    <message>
        <source>Change Album</source>
        <translation>更改相册</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>新建相册…</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Accept in Bulk</source>
        <translation>批量接受</translation>
    </message>
    <message>
        <source>Confidence needed</source>
        <translation>所需置信度</translation>
    </message>
    <message>
        <source>Put them under</source>
        <translation>归入</translation>
    </message>
    <message>
        <source>Parent keyword</source>
        <translation>父关键字</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Keywords to accept</source>
        <translation>要接受的关键字</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>全部不选</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln photo(s), accept suggestions from</source>
        <translation>
            <numerusform>为 %Ln 张照片接受建议，置信度不低于</numerusform>
        </translation>
    </message>
    <message>
        <source>These keywords are marked as the machine's. They never teach it, and Keywords › Remove Bulk Keywords takes them all off again.</source>
        <translation>这些关键字会标为自动添加。Tagloom 不会从中学习，“关键字 › 移除自动关键字”可将它们全部移除。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>new word</source>
        <translation>新词</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln 个关键字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>{} for {}</source>
        <translation>{}，用于 {}</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>The arrows move the map, and + and − zoom it.</source>
        <translation>方向键移动地图，+ 和 − 缩放地图。</translation>
    </message>
</context>
<context>
    <name>CaptionBox</name>
    <message>
        <source>Caption</source>
        <translation>题注</translation>
    </message>
    <message>
        <source>Add a caption</source>
        <translation>添加题注</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>cannot be read: {}</source>
        <translation>无法读取：{}</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>文件已丢失</translation>
    </message>
    <message>
        <source>the file is offline</source>
        <translation>文件已脱机</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>the file is empty; restore it from a backup</source>
        <translation>文件为空；请从备份恢复</translation>
    </message>
    <message>
        <source>the file is cut short; restore it from a backup</source>
        <translation>文件不完整；请从备份恢复</translation>
    </message>
    <message>
        <source>damaged or cut short; restore it from a backup</source>
        <translation>已损坏或不完整；请从备份恢复</translation>
    </message>
    <message>
        <source>damaged or cut short: none of its frames can be decoded</source>
        <translation>已损坏或不完整：所有帧都无法解码</translation>
    </message>
    <message>
        <source>damaged or cut short: {}</source>
        <translation>已损坏或不完整：{}</translation>
    </message>
    <message>
        <source>damaged, or not in a photo format that Tagloom reads</source>
        <translation>已损坏，或不是 Tagloom 支持的照片格式</translation>
    </message>
    <message>
        <source>damaged, or not in a video format that Tagloom reads</source>
        <translation>已损坏，或不是 Tagloom 支持的视频格式</translation>
    </message>
    <message>
        <source>damaged, or a RAW format that LibRaw lacks: {}</source>
        <translation>已损坏，或是 LibRaw 不支持的 RAW 格式：{}</translation>
    </message>
    <message>
        <source>its video codec is not one that Tagloom reads</source>
        <translation>Tagloom 不支持其视频编码</translation>
    </message>
    <message>
        <source>it has no picture, only sound or data</source>
        <translation>没有画面，只有声音或数据</translation>
    </message>
    <message>
        <source>too large for the memory that is free</source>
        <translation>文件太大，可用内存不足</translation>
    </message>
    <message>
        <source>{} x {} pixels is over the limit of {} megapixels</source>
        <translation>{} × {} 像素超出了 {} 百万像素的上限</translation>
    </message>
    <message>
        <source>it is only in the cloud; fetch it first</source>
        <translation>仅在云端；请先下载</translation>
    </message>
    <message>
        <source>it cannot be fetched: {}</source>
        <translation>无法下载：{}</translation>
    </message>
    <message>
        <source>not a photo format that Tagloom reads</source>
        <translation>不是 Tagloom 支持的照片格式</translation>
    </message>
    <message>
        <source>the folder cannot be read: {}</source>
        <translation>无法读取文件夹：{}</translation>
    </message>
    <message>
        <source>the folder is missing or empty; its photos are kept as offline until it is back</source>
        <translation>文件夹已丢失或为空；恢复之前，其中的照片保持脱机状态</translation>
    </message>
    <message>
        <source>it vanished during the scan; scan again when it is back</source>
        <translation>扫描期间消失；请在其恢复后重新扫描</translation>
    </message>
    <message>
        <source>{} belongs to another program; export the photos from that</source>
        <translation>{} 属于其他程序；请从该程序导出照片</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}. It was left untouched; repair it or move it away.</source>
        <translation>无法使用附属文件 {}：{}。该文件未被改动；请修复或移走。</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}.</source>
        <translation>无法使用附属文件 {}：{}。</translation>
    </message>
    <message>
        <source>it is not valid XML ({})</source>
        <translation>不是有效的 XML（{}）</translation>
    </message>
    <message>
        <source>it is not XMP</source>
        <translation>不是 XMP</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>内容不完整</translation>
    </message>
    <message>
        <source>{} cannot be written: {}. The keywords stay pending; export again when that is put right.</source>
        <translation>无法写入 {}：{}。关键字仍待导出；请解决问题后重新导出。</translation>
    </message>
    <message>
        <source>the photo is offline. Its keywords stay pending until it is back.</source>
        <translation>照片已脱机。恢复之前，其关键字仍待导出。</translation>
    </message>
    <message>
        <source>the file holds another picture by now. Scan again.</source>
        <translation>该文件现在是另一张图片。请重新扫描。</translation>
    </message>
    <message>
        <source>nothing was written into the photo: {}</source>
        <translation>未向照片写入任何内容：{}</translation>
    </message>
    <message>
        <source>it is a motion photo, whose clip ExifTool would move</source>
        <translation>这是动态照片，ExifTool 会移动其中的视频片段</translation>
    </message>
    <message>
        <source>Writing into photos needs ExifTool, which is missing. {}.</source>
        <translation>写入照片需要 ExifTool，但未找到。{}。</translation>
    </message>
    <message>
        <source>{} cannot be written: {}.</source>
        <translation>无法写入 {}：{}。</translation>
    </message>
    <message>
        <source>{} cannot be read: {}.</source>
        <translation>无法读取 {}：{}。</translation>
    </message>
    <message>
        <source>{} is there already, and is never replaced. Choose another name.</source>
        <translation>{} 已存在，且不会被替换。请换一个名称。</translation>
    </message>
    <message>
        <source>{} is a file. Share to a folder, or to a new .zip file.</source>
        <translation>{} 是一个文件。请分享到文件夹或新的 .zip 文件。</translation>
    </message>
    <message>
        <source>{} is named like a photo or a sidecar. Choose another name.</source>
        <translation>{} 的名称像照片或附属文件。请换一个名称。</translation>
    </message>
    <message>
        <source>Tagloom cannot take the metadata out of a video in {}</source>
        <translation>Tagloom 无法移除 {} 格式视频中的元数据</translation>
    </message>
    <message>
        <source>its streams cannot be copied: {}</source>
        <translation>无法复制其数据流：{}</translation>
    </message>
    <message>
        <source>{} was to be kept, but has since gone or been rejected. Nothing changed.</source>
        <translation>{} 本应保留，但现已丢失或被排除。未做任何更改。</translation>
    </message>
    <message>
        <source>The model could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>无法下载模型：{}。请检查网络连接后重试，或者：{}。</translation>
    </message>
    <message>
        <source>{} could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>{}无法下载：{}。请检查网络连接后重试，或者：{}。</translation>
    </message>
    <message>
        <source>The face model</source>
        <translation>人脸模型</translation>
    </message>
    <message>
        <source>The model for text in pictures</source>
        <translation>图中文字模型</translation>
    </message>
    <message>
        <source>{} is not a backup that can be restored: {}.</source>
        <translation>{} 不是可恢复的备份：{}。</translation>
    </message>
    <message>
        <source>{} is not a date. Write 2019-07-14 10:30, or 2019-07-14, 2019-07 or 2019 alone.</source>
        <translation>{} 不是日期。请写成 2019-07-14 10:30，或只写 2019-07-14、2019-07 或 2019。</translation>
    </message>
    <message>
        <source>In {} the day and the month can swap. Put the year first.</source>
        <translation>{} 中的日和月可能混淆。请把年份写在最前面。</translation>
    </message>
    <message>
        <source>A date lies between the years {} and {}.</source>
        <translation>日期须在 {} 年至 {} 年之间。</translation>
    </message>
    <message>
        <source>{} lies in the future.</source>
        <translation>{} 是未来的时间。</translation>
    </message>
    <message>
        <source>{} is not a duration. Write +1h30m or -2d, with y, mo, w, d, h, m and s.</source>
        <translation>{} 不是时长。请写成 +1h30m 或 -2d，单位可用 y、mo、w、d、h、m 和 s。</translation>
    </message>
    <message>
        <source>{} is not a position. Write it as 60.39,5.32, latitude first.</source>
        <translation>{} 不是坐标。请写成 60.39,5.32，纬度在前。</translation>
    </message>
    <message>
        <source>{} is not a time zone. Write it as Europe/Oslo or +02:00.</source>
        <translation>{} 不是时区。请写成 Europe/Oslo 或 +02:00。</translation>
    </message>
    <message>
        <source>{} is ambiguous. Choose one of: {}{}.</source>
        <translation>{} 有歧义。请选择其一：{}{}。</translation>
    </message>
    <message>
        <source>The gazetteer has no town, region or country called {}. Name a town near it, or give the position.</source>
        <translation>地名库中没有名为 {} 的城镇、地区或国家。请输入附近的城镇或坐标。</translation>
    </message>
    <message>
        <source>{} is not a GPX file, or is damaged: {}.</source>
        <translation>{} 不是 GPX 文件或已损坏：{}。</translation>
    </message>
    <message>
        <source>{} has no times, so it cannot tell where a photo was taken.</source>
        <translation>{} 不含时间，无法判断照片的拍摄地点。</translation>
    </message>
    <message>
        <source>A keyword cannot be empty.</source>
        <translation>关键字不能为空。</translation>
    </message>
    <message>
        <source>{} cannot be moved under itself.</source>
        <translation>不能把 {} 移到它自己之下。</translation>
    </message>
    <message>
        <source>{} is not a built-in word.</source>
        <translation>{} 不是内置词。</translation>
    </message>
    <message>
        <source>{} holds keywords of your own. Choose a new parent, such as Auto.</source>
        <translation>{} 下有您自己的关键字。请选择新的父关键字，例如 Auto。</translation>
    </message>
    <message>
        <source>After {}: write one of {}</source>
        <translation>请在 {}: 后填写以下之一：{}</translation>
    </message>
    <message>
        <source>After {}: write a number, as {}</source>
        <translation>请在 {}: 后填写数字，如 {}</translation>
    </message>
    <message>
        <source>Write a date as {}</source>
        <translation>日期请写成 {}</translation>
    </message>
    <message>
        <source>Write a rating as 3, &gt;=3 or 2..4</source>
        <translation>星级请写成 3、&gt;=3 或 2..4</translation>
    </message>
    <message>
        <source>{} is not a field. Put it in quotes, or use one of {}</source>
        <translation>{} 不是字段。请加上引号，或使用以下之一：{}</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>只读文件系统</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message>
        <source>title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>caption</source>
        <translation>题注</translation>
    </message>
    <message>
        <source>alt text</source>
        <translation>替代文本</translation>
    </message>
    <message>
        <source>creator</source>
        <translation>创作者</translation>
    </message>
    <message>
        <source>copyright</source>
        <translation>版权</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>label</source>
        <translation>色标</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>place names</source>
        <translation>地名</translation>
    </message>
    <message>
        <source>removed: {}</source>
        <translation>移除：{}</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Show Where</source>
        <translation>显示所在区域</translation>
    </message>
    <message>
        <source>Yes, it is</source>
        <translation>是的</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>上一张照片</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>下一张照片</translation>
    </message>
    <message>
        <source>Back to the Page</source>
        <translation>返回页面</translation>
    </message>
    <message>
        <source>Enlarged photo</source>
        <translation>放大的照片</translation>
    </message>
</context>
<context>
    <name>CloudBanner</name>
    <message>
        <source>Fetch…</source>
        <translation>下载…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以后再说</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are only in the cloud.</source>
        <translation>
            <numerusform>%Ln 张照片仅在云端。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} (%Ln photo(s))</source>
        <translation>
            <numerusform>{}（%Ln 张照片）</numerusform>
        </translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>其他文件夹…</translation>
    </message>
    <message>
        <source>Fetch from the Cloud</source>
        <translation>从云端下载</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>X rejects the framed photo, and 1 to 5 rate it.</source>
        <translation>按 X 排除框中的照片，按 1 至 5 设置星级。</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>上一张照片</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>下一张照片</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>放大或缩小</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
</context>
<context>
    <name>CompletingBox</name>
    <message>
        <source>Completions</source>
        <translation>自动补全</translation>
    </message>
</context>
<context>
    <name>Culling</name>
    <message>
        <source>Reject</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>设置星级</translation>
    </message>
    <message>
        <source>Take the Rejection Back</source>
        <translation>取消排除</translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation>更改色标</translation>
    </message>
</context>
<context>
    <name>DescribePanel</name>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>2019-07-14 10:30, or a year alone</source>
        <translation>2019-07-14 10:30，或只填年份</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>纬度, 经度</translation>
    </message>
    <message>
        <source>Apply Template</source>
        <translation>应用模板</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>题注</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line</source>
        <translation>按 Shift+Enter 换行</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>替代文本</translation>
    </message>
    <message>
        <source>For those who cannot see the picture</source>
        <translation>供看不到图片的人使用</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>创作者</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>版权</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>调整…</translation>
    </message>
    <message>
        <source>Shift the dates</source>
        <translation>调整拍摄时间</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Edit the template</source>
        <translation>编辑模板</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>色标</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>已选择 %Ln 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Set Date</source>
        <translation>设置日期</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>设置位置</translation>
    </message>
</context>
<context>
    <name>DetailNames</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>题注</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>替代文本</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>创作者</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>版权</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>Colour label</source>
        <translation>色标</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
</context>
<context>
    <name>DuplicatesPage</name>
    <message>
        <source>Resolve All…</source>
        <translation>全部处理…</translation>
    </message>
    <message>
        <source>Earlier sets</source>
        <translation>前面的组</translation>
    </message>
    <message>
        <source>More sets</source>
        <translation>更多组</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复项</translation>
    </message>
    <message>
        <source>Looking for copies…</source>
        <translation>正在查找副本…</translation>
    </message>
    <message>
        <source>Sets of duplicates</source>
        <translation>重复项分组</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s)</source>
        <translation>
            <numerusform>%Ln 组</numerusform>
        </translation>
    </message>
    <message>
        <source>More may be found while the photos are analysed.</source>
        <translation>分析照片期间可能会找到更多。</translation>
    </message>
    <message>
        <source>Click a file to keep it. The others are rejected, and not deleted.</source>
        <translation>点击要保留的文件。其余文件会被排除，但不会删除。</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>没有重复项</translation>
    </message>
    <message>
        <source>No photo is here more than once.</source>
        <translation>没有重复出现的照片。</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Keep Too</source>
        <translation>也保留</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>处理</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已处理</translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln file(s)? The files that are kept get their keywords, ratings and facts. No file is deleted, and this can be undone.</source>
        <translation>
            <numerusform>要排除 %Ln 个文件吗？保留的文件会获得它们的关键字、星级和信息。不会删除任何文件，且可以撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Resolve Duplicates</source>
        <translation>处理重复项</translation>
    </message>
    <message>
        <source>Rejected file</source>
        <translation>排除的文件</translation>
    </message>
    <message>
        <source>The keeper has</source>
        <translation>保留的值</translation>
    </message>
    <message>
        <source>It did not get</source>
        <translation>未采用的值</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Where the files disagree, the keeper's own value stands.</source>
        <translation>文件之间不一致时，以保留文件的值为准。</translation>
    </message>
</context>
<context>
    <name>ExploreHint</name>
    <message>
        <source>Tagloom has begun to recognise what is in your photos.</source>
        <translation>Tagloom 已开始识别照片中的内容。</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>What the photos show</source>
        <translation>照片中的内容</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>What Tagloom has found in your photos</source>
        <translation>Tagloom 在您的照片中发现的内容</translation>
    </message>
    <message>
        <source>Add a folder, and its people, places and subjects appear here.</source>
        <translation>添加文件夹后，其中的人物、地点和事物会显示在这里。</translation>
    </message>
    <message>
        <source>Nothing found yet</source>
        <translation>尚未发现内容</translation>
    </message>
    <message>
        <source>More appears here as the photos are analysed.</source>
        <translation>随着照片分析的进行，这里会显示更多内容。</translation>
    </message>
    <message>
        <source>To see what is in the pictures, download the model from the Model menu.</source>
        <translation>要查看图片中的内容，请从“模型”菜单下载模型。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln 张照片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>审核 %Ln 张</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>Export the Shown Photos' Keywords</source>
        <translation>导出所显示照片的关键字</translation>
    </message>
    <message>
        <source>Back Up the Library</source>
        <translation>备份图库</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>恢复图库</translation>
    </message>
    <message>
        <source>Replace the library with {}? What it holds now is kept in {}.</source>
        <translation>要用 {} 替换图库吗？当前内容会保存在 {}。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Wrote {}.</source>
        <translation>已写入 {}。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The program that will read the keywords</source>
        <translation>将读取关键字的程序</translation>
    </message>
    <message>
        <source>All that is not exported yet</source>
        <translation>所有尚未导出的内容</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s)</source>
        <translation>
            <numerusform>所选的 %Ln 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>所有照片</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>照片范围</translation>
    </message>
    <message>
        <source>Also write into the photos themselves</source>
        <translation>同时写入照片文件</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>for</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Comparing with the files…</source>
        <translation>正在与文件比较…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sidecar(s) to write.</source>
        <translation>
            <numerusform>将写入 %Ln 个附属文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to write into.</source>
        <translation>
            <numerusform>将写入 %Ln 张照片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your photos are not changed.</source>
        <translation>您的照片不会被更改。</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>全部已是最新。</translation>
    </message>
    <message>
        <source>This program sees a JPEG's keywords only if they are written into it.</source>
        <translation>只有把关键字写入 JPEG 文件，此程序才能看到它们。</translation>
    </message>
    <message>
        <source>This changes your JPEG, HEIC, TIFF, PNG and DNG files. ExifTool writes a copy of each, and the copy replaces the photo only if its picture is unchanged. Other RAW files and videos are never touched. Your backup program will see the photos as changed.</source>
        <translation>这会更改您的 JPEG、HEIC、TIFF、PNG 和 DNG 文件。ExifTool 会为每个文件写一份副本，仅当图像未变时才用副本替换照片。其他 RAW 文件和视频不会被改动。您的备份程序会将这些照片视为已更改。</translation>
    </message>
    <message>
        <source>Write into the Photos?</source>
        <translation>要写入照片吗？</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Exporting… Closing this stops after the present file.</source>
        <translation>正在导出…关闭此窗口后，将在当前文件完成时停止。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln file(s).</source>
        <translation>
            <numerusform>已写入 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed, and can be exported later.</source>
        <translation>
            <numerusform>%Ln 个失败，可稍后再导出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>New file:</source>
        <translation>新文件：</translation>
    </message>
</context>
<context>
    <name>FaceForm</name>
    <message>
        <source>Drag the box or its corners. Alt+arrows move it, and with Shift resize it.</source>
        <translation>拖动方框或其四角。Alt+方向键可移动，同时按 Shift 可调整大小。</translation>
    </message>
    <message>
        <source>Keep (Enter)</source>
        <translation>保留 (Enter)</translation>
    </message>
    <message>
        <source>Delete the box (Alt+Del)</source>
        <translation>删除方框 (Alt+Del)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消 (Esc)</translation>
    </message>
</context>
<context>
    <name>FaceLabels</name>
    <message>
        <source>Change the name {}</source>
        <translation>更改姓名 {}</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{}？</translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>这是 {} 吗？</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>添加姓名</translation>
    </message>
    <message>
        <source>Name this face</source>
        <translation>为此人脸命名</translation>
    </message>
</context>
<context>
    <name>FacesView</name>
    <message>
        <source>Show Photos</source>
        <translation>显示照片</translation>
    </message>
    <message>
        <source>Back to all people</source>
        <translation>返回所有人物</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Split Off</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>不是此人</translation>
    </message>
    <message>
        <source>Unnamed group</source>
        <translation>未命名的组</translation>
    </message>
    <message>
        <source>Select the faces that do not belong. A double click opens a photo.</source>
        <translation>请选择不属于此人的人脸。双击可打开照片。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>这是 {} 吗？</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Face {}</source>
        <translation>人脸 {}</translation>
    </message>
    <message>
        <source>Name Selected…</source>
        <translation>命名所选…</translation>
    </message>
    <message>
        <source>Name All…</source>
        <translation>全部命名…</translation>
    </message>
    <message numerus="yes">
        <source>Confirm %Ln</source>
        <translation>
            <numerusform>确认 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>这是谁？</translation>
    </message>
</context>
<context>
    <name>FactSheet</name>
    <message>
        <source>From the file's name</source>
        <translation>来自文件名</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>无日期</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear: {}</source>
        <translation>清除：{}</translation>
    </message>
    <message>
        <source>Differs among the photos</source>
        <translation>各照片不同</translation>
    </message>
</context>
<context>
    <name>Filmstrip</name>
    <message>
        <source>Filmstrip</source>
        <translation>胶片显示窗格</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Filters</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>色标</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Show only the photos that have no keywords</source>
        <translation>仅显示没有关键字的照片</translation>
    </message>
    <message>
        <source>Untagged</source>
        <translation>无关键字</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>所有相机</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>所有星级</translation>
    </message>
    <message>
        <source>{} or more</source>
        <translation>{} 及以上</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>无星级</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>所有色标</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>RAW files</source>
        <translation>RAW 文件</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>屏幕截图</translation>
    </message>
    <message>
        <source>Panoramas</source>
        <translation>全景</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Blurry</source>
        <translation>模糊</translation>
    </message>
</context>
<context>
    <name>FolderActions</name>
    <message>
        <source>Add a Folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Take {} out of the library? No file is deleted, and its keywords are there again if you add it later.</source>
        <translation>要从图库中移除 {} 吗？不会删除任何文件，日后重新添加时关键字仍在。</translation>
    </message>
    <message>
        <source>Remove Folder</source>
        <translation>移除文件夹</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Where Is It Now?</source>
        <translation>它现在在哪里？</translation>
    </message>
</context>
<context>
    <name>FolderWatch</name>
    <message numerus="yes">
        <source>Found %Ln photo(s).</source>
        <translation>
            <numerusform>找到 %Ln 张照片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln other file(s)</source>
        <translation>
            <numerusform>已跳过 %Ln 个其他文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something was set aside for %Ln photo(s), and needs a look.</source>
        <translation>
            <numerusform>%Ln 张照片有内容被搁置，需要查看。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
</context>
<context>
    <name>GroupGrid</name>
    <message>
        <source>People and unnamed groups</source>
        <translation>人物和未命名的组</translation>
    </message>
</context>
<context>
    <name>GroupsView</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>命名</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Forget All Faces…</source>
        <translation>清除所有人脸数据…</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Show All Faces</source>
        <translation>显示所有人脸</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>已命名</translation>
    </message>
    <message>
        <source>Not named yet</source>
        <translation>尚未命名</translation>
    </message>
    <message>
        <source>Seen once</source>
        <translation>仅出现一次</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Type a name under a face. Drag to merge, and double-click to correct.</source>
        <translation>在人脸下方输入姓名。拖动可合并，双击可更正。</translation>
    </message>
    <message>
        <source>Still looking for faces. You can type names meanwhile.</source>
        <translation>仍在查找人脸。您可以先输入姓名。</translation>
    </message>
    <message>
        <source>Looking for faces…</source>
        <translation>正在查找人脸…</translation>
    </message>
    <message>
        <source>No faces found</source>
        <translation>未找到人脸</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{}？</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>添加姓名</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln 张照片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>审核 %Ln 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Again</source>
        <translation>取消隐藏</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Narrow what is shown</source>
        <translation>缩小显示范围</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln 张照片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggested</source>
        <translation>
            <numerusform>%Ln 张为建议</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stack(s)</source>
        <translation>
            <numerusform>%Ln 个堆叠</numerusform>
        </translation>
    </message>
    <message>
        <source>the closest</source>
        <translation>最接近的</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln suggestion(s)</source>
        <translation>
            <numerusform>审核 %Ln 条建议</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>An undo takes back only what nobody has changed since.</source>
        <translation>撤销只影响此后未被改动过的内容。</translation>
    </message>
    <message>
        <source>Undo This Edit</source>
        <translation>撤销此更改</translation>
    </message>
    <message>
        <source>Nothing has been edited yet.</source>
        <translation>尚无任何更改。</translation>
    </message>
    <message>
        <source>Undone: {}</source>
        <translation>已撤销：{}</translation>
    </message>
    <message>
        <source>Redo This Edit</source>
        <translation>重做此更改</translation>
    </message>
    <message>
        <source>Change from the History</source>
        <translation>通过历史记录更改</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>已更改 %Ln 张照片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln value(s) that someone has changed since.</source>
        <translation>
            <numerusform>保留了 %Ln 个此后被改动过的值。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryWording</name>
    <message>
        <source>Added {0}</source>
        <translation>添加了 {0}</translation>
    </message>
    <message>
        <source>Accepted {0} in bulk</source>
        <translation>批量接受了 {0}</translation>
    </message>
    <message>
        <source>Removed {0}</source>
        <translation>移除了 {0}</translation>
    </message>
    <message>
        <source>Rejected {0}</source>
        <translation>拒绝了 {0}</translation>
    </message>
    <message>
        <source>Took back the rejection of {0}</source>
        <translation>取消了对 {0} 的拒绝</translation>
    </message>
    <message>
        <source>Created the keyword {0}</source>
        <translation>创建了关键字 {0}</translation>
    </message>
    <message>
        <source>Changed the keyword {0}</source>
        <translation>更改了关键字 {0}</translation>
    </message>
    <message>
        <source>Renamed {0} to {1}</source>
        <translation>将 {0} 重命名为 {1}</translation>
    </message>
    <message>
        <source>Merged {0} into {1}</source>
        <translation>将 {0} 合并到 {1}</translation>
    </message>
    <message>
        <source>Deleted the keyword {0}</source>
        <translation>删除了关键字 {0}</translation>
    </message>
    <message>
        <source>{0}: set to {1}</source>
        <translation>{0}：设为 {1}</translation>
    </message>
    <message>
        <source>{0}: changed</source>
        <translation>{0}：已更改</translation>
    </message>
    <message>
        <source>{0}: cleared</source>
        <translation>{0}：已清除</translation>
    </message>
    <message>
        <source>Turned the picture</source>
        <translation>旋转了图片</translation>
    </message>
    <message>
        <source>Named the face of {0}</source>
        <translation>将人脸命名为 {0}</translation>
    </message>
    <message>
        <source>Said that a face is not {0}</source>
        <translation>指出某张人脸不是 {0}</translation>
    </message>
    <message>
        <source>Split faces off their group</source>
        <translation>从组中拆分了人脸</translation>
    </message>
    <message>
        <source>Moved the box of a face</source>
        <translation>移动了人脸框</translation>
    </message>
    <message>
        <source>Deleted the box of a face</source>
        <translation>删除了人脸框</translation>
    </message>
    <message>
        <source>Merged groups of faces</source>
        <translation>合并了人脸组</translation>
    </message>
    <message>
        <source>Hid a group of faces</source>
        <translation>隐藏了人脸组</translation>
    </message>
    <message>
        <source>Showed a group of faces again</source>
        <translation>取消隐藏了人脸组</translation>
    </message>
    <message>
        <source>Dismissed missing photos</source>
        <translation>忽略了丢失的照片</translation>
    </message>
    <message>
        <source>Resolved duplicates</source>
        <translation>处理了重复项</translation>
    </message>
    <message>
        <source>Imported {0}</source>
        <translation>导入了 {0}</translation>
    </message>
    <message>
        <source>Edited the library</source>
        <translation>更改了图库</translation>
    </message>
</context>
<context>
    <name>ImportActions</name>
    <message>
        <source>Catalogues (*.lrcat digikam4.db);;All files (*)</source>
        <translation>目录 (*.lrcat digikam4.db);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>从 Lightroom 或 digiKam 导入</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>从 Lightroom 或 digiKam 导入</translation>
    </message>
    <message>
        <source>In the catalogue</source>
        <translation>目录中</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>本机上</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Locate the Folder…</source>
        <translation>查找文件夹…</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Conflicts, and photos not found</source>
        <translation>冲突和未找到的照片</translation>
    </message>
    <message>
        <source>Reading the catalogue…</source>
        <translation>正在读取目录…</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>{} 现在在哪里？</translation>
    </message>
    <message>
        <source>Importing… The catalogue and your photos are not changed.</source>
        <translation>正在导入…目录和您的照片不会被更改。</translation>
    </message>
</context>
<context>
    <name>ImportWording</name>
    <message>
        <source>None of the catalogue's photos was found. Locate their folder.</source>
        <translation>未找到目录中的任何照片。请指定它们所在的文件夹。</translation>
    </message>
    <message>
        <source>The library has all of this already.</source>
        <translation>图库中已有全部这些内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will get your work from {}.</source>
        <translation>
            <numerusform>%Ln 张照片将获得您在 {} 中的整理成果。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keywords: {}. Named faces: {}. Ratings, dates and other fields: {}.</source>
        <translation>关键字：{}。已命名的人脸：{}。星级、日期和其他字段：{}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be added to the library.</source>
        <translation>
            <numerusform>%Ln 张照片将添加到图库。</numerusform>
        </translation>
    </message>
    <message>
        <source>One Undo takes the work back.</source>
        <translation>撤销一次即可全部还原。</translation>
    </message>
    <message numerus="yes">
        <source>Imported your work on %Ln photo(s).</source>
        <translation>
            <numerusform>已导入 %Ln 张照片的整理成果。</numerusform>
        </translation>
    </message>
    <message>
        <source>Several folders fit. Choose one.</source>
        <translation>有多个文件夹匹配。请选择一个。</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
    <message>
        <source>{0} stays off, since it was taken off here.</source>
        <translation>{0} 已在此处移除，因此不再添加。</translation>
    </message>
    <message>
        <source>The face of {0} stays as it was named here.</source>
        <translation>{0} 的人脸保留在此处的命名。</translation>
    </message>
    <message>
        <source>{2}: “{1}” stays, as edited here. The catalogue has “{0}”.</source>
        <translation>{2}：保留在此处编辑的“{1}”。目录中为“{0}”。</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” replaces the sidecar's “{1}”.</source>
        <translation>{2}：目录中的“{0}”将替换附属文件中的“{1}”。</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” is left out. {1}</source>
        <translation>{2}：已略过目录中的“{0}”。{1}</translation>
    </message>
    <message>
        <source>This folder could be {}.</source>
        <translation>此文件夹可能是 {}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not found can be imported later.</source>
        <translation>
            <numerusform>未找到的 %Ln 张照片可稍后导入。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Find Faces</source>
        <translation>查找人脸</translation>
    </message>
    <message>
        <source>Take the Model from a Folder…</source>
        <translation>从文件夹加载模型…</translation>
    </message>
    <message>
        <source>Tagloom groups the faces in your photos, and you give each group a name.</source>
        <translation>Tagloom 会将照片中的人脸分组，由您为每组命名。</translation>
    </message>
    <message>
        <source>This downloads a face model of {}.</source>
        <translation>这将下载 {} 的人脸模型。</translation>
    </message>
    <message>
        <source>No photo, face or name leaves this computer.</source>
        <translation>任何照片、人脸或姓名都不会离开本机。</translation>
    </message>
    <message>
        <source>Find the people in your photos</source>
        <translation>查找照片中的人物</translation>
    </message>
    <message>
        <source>The Face Model's Folder</source>
        <translation>人脸模型所在的文件夹</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Move between the window's parts</source>
        <translation>在窗口各区域间切换</translation>
    </message>
    <message>
        <source>Move between photos</source>
        <translation>在照片间移动</translation>
    </message>
    <message>
        <source>The arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Select a run of photos</source>
        <translation>选择连续的照片</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Shift 加方向键</translation>
    </message>
    <message>
        <source>Add the photo to the selection</source>
        <translation>将照片加入所选内容</translation>
    </message>
    <message>
        <source>Zoom in the loupe</source>
        <translation>在放大视图中缩放</translation>
    </message>
    <message>
        <source>The next photo, also while zoomed</source>
        <translation>下一张照片（缩放时也可用）</translation>
    </message>
    <message>
        <source>Open the menu of a photo, folder or keyword</source>
        <translation>打开照片、文件夹或关键字的菜单</translation>
    </message>
</context>
<context>
    <name>KeywordActions</name>
    <message>
        <source>New Keyword</source>
        <translation>新建关键字</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Keyword to review:</source>
        <translation>要审核的关键字：</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>新名称：</translation>
    </message>
    <message>
        <source>New parent, or nothing for the top:</source>
        <translation>新的父关键字（留空表示顶层）：</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>The keyword to keep:</source>
        <translation>要保留的关键字：</translation>
    </message>
    <message>
        <source>Delete {} and every keyword inside?</source>
        <translation>要删除 {} 及其下的所有关键字吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change Synonyms</source>
        <translation>更改同义词</translation>
    </message>
    <message>
        <source>Other words for it, separated by commas:</source>
        <translation>它的其他说法，用逗号分隔：</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>同义词</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>更改类别</translation>
    </message>
    <message>
        <source>Change Built-in Word</source>
        <translation>更改内置词</translation>
    </message>
    <message>
        <source>The built-in word that {} means:</source>
        <translation>{} 对应的内置词：</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>内置词</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>不再建议</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>恢复建议</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>已更改 %Ln 张照片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Bulk Keywords</source>
        <translation>移除自动关键字</translation>
    </message>
    <message>
        <source>Import a Keyword List</source>
        <translation>导入关键字列表</translation>
    </message>
    <message>
        <source>Import Keywords</source>
        <translation>导入关键字</translation>
    </message>
    <message>
        <source>Export the Keyword List</source>
        <translation>导出关键字列表</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln 个关键字</numerusform>
        </translation>
    </message>
    <message>
        <source>“{}”</source>
        <translation>“{}”</translation>
    </message>
    <message>
        <source>Merge {} into {}?</source>
        <translation>要将 {} 合并到 {} 吗？</translation>
    </message>
    <message>
        <source>Change {} to {}?</source>
        <translation>要将 {} 改为 {} 吗？</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln photo(s).</source>
        <translation>
            <numerusform>这会更改 %Ln 张照片。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeywordBox</name>
    <message>
        <source>Add keywords</source>
        <translation>添加关键字</translation>
    </message>
    <message>
        <source>Add keywords, separated by commas</source>
        <translation>添加关键字，用逗号分隔</translation>
    </message>
</context>
<context>
    <name>KeywordChips</name>
    <message>
        <source>Keywords</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>移除 {}</translation>
    </message>
    <message>
        <source>Confirm {} for all</source>
        <translation>为全部照片确认 {}</translation>
    </message>
    <message>
        <source>bulk</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Restore {}</source>
        <translation>恢复 {}</translation>
    </message>
    <message>
        <source>removed elsewhere</source>
        <translation>已在别处移除</translation>
    </message>
    <message>
        <source>Take back the rejection of {}</source>
        <translation>取消对 {} 的拒绝</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
</context>
<context>
    <name>LabelRow</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Take the label off</source>
        <translation>移除色标</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>不一致</translation>
    </message>
</context>
<context>
    <name>LessLikely</name>
    <message>
        <source>Less likely keywords</source>
        <translation>可能性较低的关键字</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>添加 {}</translation>
    </message>
</context>
<context>
    <name>LibraryTree</name>
    <message>
        <source>Folders and keywords</source>
        <translation>文件夹和关键字</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Untagged</source>
        <translation>无关键字</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>未导出</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Accepted in bulk</source>
        <translation>批量接受的</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>已在别处更改</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>脱机</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复项</translation>
    </message>
    <message>
        <source>In these photos</source>
        <translation>这些照片中</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Albums</source>
        <translation>相册</translation>
    </message>
    <message>
        <source>The key B adds photos to {}.</source>
        <translation>按 B 键可将照片添加到 {}。</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键字</translation>
    </message>
</context>
<context>
    <name>LostBanner</name>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Stop Showing</source>
        <translation>不再显示</translation>
    </message>
    <message>
        <source>{} is no longer where it was. Its keywords are kept.</source>
        <translation>{} 已不在原位置。其关键字仍会保留。</translation>
    </message>
    <message>
        <source>{} cannot be reached. Its drive is away, or it is in the cloud.</source>
        <translation>无法访问 {}。其所在驱动器未连接，或文件在云端。</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>{} 现在在哪里？</translation>
    </message>
    <message>
        <source>If a file comes back, so do its keywords.</source>
        <translation>文件恢复后，其关键字也会恢复。</translation>
    </message>
</context>
<context>
    <name>LoupeBar</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>上一张照片</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>下一张照片</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Show faces</source>
        <translation>显示人脸</translation>
    </message>
    <message>
        <source>Add a face</source>
        <translation>添加人脸</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>放大或缩小</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
</context>
<context>
    <name>LoupePage</name>
    <message>
        <source>Play in your video player</source>
        <translation>在视频播放器中播放</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Tagloom's Manual</source>
        <translation>Tagloom 手册（英文）</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Place Photos</source>
        <translation>定位照片</translation>
    </message>
    <message>
        <source>Show the photos without a position, to drop them on the map</source>
        <translation>显示没有位置的照片，以便拖放到地图上</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Show all photos</source>
        <translation>显示所有照片</translation>
    </message>
    <message>
        <source>No photo has a position yet</source>
        <translation>还没有带位置的照片</translation>
    </message>
    <message>
        <source>Phones and some cameras record where a photo was taken. Such photos appear here.</source>
        <translation>手机和部分相机会记录拍摄地点。这类照片会显示在这里。</translation>
    </message>
    <message>
        <source>Outlines: Natural Earth. Towns: GeoNames, CC BY 4.0.</source>
        <translation>轮廓：Natural Earth。城镇：GeoNames，CC BY 4.0。</translation>
    </message>
    <message>
        <source>Put the Selected at the Cross</source>
        <translation>将所选照片放到十字处</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) on the map</source>
        <translation>
            <numerusform>地图上有 %Ln 张照片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no position. Drag them onto the map.</source>
        <translation>
            <numerusform>%Ln 张照片没有位置。请将其拖到地图上。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>设置位置</translation>
    </message>
    <message>
        <source>From the map</source>
        <translation>来自地图</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln 张照片</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Meanings</name>
    <message>
        <source>Thing: suggested by its look</source>
        <translation>事物：根据外观建议</translation>
    </message>
    <message>
        <source>Person: suggested by their face</source>
        <translation>人物：根据人脸建议</translation>
    </message>
    <message>
        <source>Place: suggested by position</source>
        <translation>地点：根据位置建议</translation>
    </message>
    <message>
        <source>Event: suggested by date</source>
        <translation>事件：根据日期建议</translation>
    </message>
    <message>
        <source>Note: never suggested</source>
        <translation>备注：从不建议</translation>
    </message>
    <message>
        <source>Built-in word: {}</source>
        <translation>内置词：{}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation>关键字(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>添加文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import from Lightroom or digiKam…</source>
        <translation>从 Lightroom 或 digiKam 导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>重新扫描(&amp;R)</translation>
    </message>
    <message>
        <source>Files That Need a &amp;Look</source>
        <translation>需要查看的文件(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>分享(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Export to Sidecars…</source>
        <translation>导出到附属文件(&amp;E)…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV, JSON or Text…</source>
        <translation>导出为 CSV、JSON 或文本(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Back Up the Library…</source>
        <translation>备份图库(&amp;B)…</translation>
    </message>
    <message>
        <source>Re&amp;store the Library…</source>
        <translation>恢复图库(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>历史记录(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Copy Keywords</source>
        <translation>复制关键字(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Keywords</source>
        <translation>粘贴关键字(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>全部不选(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Loupe</source>
        <translation>放大视图(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格视图(&amp;G)</translation>
    </message>
    <message>
        <source>Si&amp;de by Side</source>
        <translation>并排比较(&amp;D)</translation>
    </message>
    <message>
        <source>Slidesho&amp;w</source>
        <translation>幻灯片放映(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Hide Rejected Photos</source>
        <translation>隐藏已排除的照片(&amp;H)</translation>
    </message>
    <message>
        <source>Fil&amp;ter Bar</source>
        <translation>筛选栏(&amp;T)</translation>
    </message>
    <message>
        <source>Stac&amp;k Bursts and Copies</source>
        <translation>堆叠连拍和副本(&amp;K)</translation>
    </message>
    <message>
        <source>Keywords &amp;Under Photos</source>
        <translation>在照片下方显示关键字(&amp;U)</translation>
    </message>
    <message>
        <source>L&amp;arger Thumbnails</source>
        <translation>放大缩略图(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Smaller Thumbnails</source>
        <translation>缩小缩略图(&amp;S)</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>侧边栏(&amp;B)</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>详情面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Search…</source>
        <translation>保存此搜索(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Add a Keyword</source>
        <translation>添加关键字(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;ccept Suggestion</source>
        <translation>接受建议(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;ject Suggestion</source>
        <translation>拒绝建议(&amp;J)</translation>
    </message>
    <message>
        <source>Accept All and &amp;Go On</source>
        <translation>全部接受并继续(&amp;G)</translation>
    </message>
    <message>
        <source>The &amp;Same for a Run…</source>
        <translation>应用到同一系列(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Review a Keyword…</source>
        <translation>审核关键字(&amp;R)…</translation>
    </message>
    <message>
        <source>Accept in &amp;Bulk…</source>
        <translation>批量接受(&amp;B)…</translation>
    </message>
    <message>
        <source>Re&amp;move Bulk Keywords</source>
        <translation>移除自动关键字(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Keyword…</source>
        <translation>新建关键字(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Import a Keyword List…</source>
        <translation>导入关键字列表(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export the Keyword List…</source>
        <translation>导出关键字列表(&amp;E)…</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Model</source>
        <translation>使用内置模型(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Train from My Tags…</source>
        <translation>用我的关键字训练(&amp;T)…</translation>
    </message>
    <message>
        <source>Use &amp;Model File…</source>
        <translation>使用模型文件(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Download the Neural Model…</source>
        <translation>下载神经网络模型(&amp;D)…</translation>
    </message>
    <message>
        <source>Take It from a &amp;Folder…</source>
        <translation>从文件夹加载(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Tagloom</source>
        <translation>关于 Tagloom(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ModelActions</name>
    <message>
        <source>The model is here already.</source>
        <translation>模型已存在。</translation>
    </message>
    <message>
        <source>To suggest keywords, Tagloom needs Google's SigLIP 2 model from huggingface.co. Suggestions begin after {} MB. Another {} MB follow in the background, for searching by description and for your own words.

Your photos never leave this computer. You can browse, tag, search by keyword and export meanwhile, or without the model.</source>
        <translation>要建议关键字，Tagloom 需要从 huggingface.co 下载 Google 的 SigLIP 2 模型。下载 {} MB 后即可开始建议。另有 {} MB 会在后台继续下载，用于按描述搜索和识别您自己的词。

您的照片绝不会离开本机。下载期间或没有模型时，您仍可浏览、添加关键字、按关键字搜索和导出。</translation>
    </message>
    <message>
        <source>Download the Model?</source>
        <translation>要下载模型吗？</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>The Folder with model.safetensors and tokenizer.json</source>
        <translation>包含 model.safetensors 和 tokenizer.json 的文件夹</translation>
    </message>
    <message>
        <source>Use a Model File</source>
        <translation>使用模型文件</translation>
    </message>
</context>
<context>
    <name>NameBox</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
</context>
<context>
    <name>NoMatches</name>
    <message>
        <source>Show the Closest</source>
        <translation>显示最接近的</translation>
    </message>
    <message>
        <source>Try fewer words, or other ones.</source>
        <translation>请减少词语，或换用其他词语。</translation>
    </message>
    <message>
        <source>Leave Out “{}”</source>
        <translation>去掉“{}”</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>搜索“{}”</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Download the Model</source>
        <translation>下载模型</translation>
    </message>
    <message>
        <source>This photo cannot be read: {}</source>
        <translation>无法读取此照片：{}</translation>
    </message>
    <message>
        <source>Its sidecar cannot be read: {}</source>
        <translation>无法读取其附属文件：{}</translation>
    </message>
    <message>
        <source>Its last export failed: {}</source>
        <translation>上次导出失败：{}</translation>
    </message>
    <message>
        <source>Nothing that Tagloom is sure enough of.</source>
        <translation>Tagloom 没有足够有把握的建议。</translation>
    </message>
    <message>
        <source>Suggestions begin as soon as the model is ready.</source>
        <translation>模型准备就绪后即会开始提供建议。</translation>
    </message>
    <message>
        <source>Suggestions need a model, which is one download. All else works without it.</source>
        <translation>建议功能需要模型，只需下载一次。其他功能无需模型。</translation>
    </message>
    <message>
        <source>Select a photo to see its keywords and suggestions.</source>
        <translation>选择一张照片以查看其关键字和建议。</translation>
    </message>
    <message>
        <source>For this many photos, use Keywords › Accept in Bulk.</source>
        <translation>照片较多时，请使用“关键字 › 批量接受”。</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>正在加载建议…</translation>
    </message>
    <message>
        <source>This photo is offline.</source>
        <translation>此照片已脱机。</translation>
    </message>
    <message>
        <source>Not analysed yet. Selected photos go first.</source>
        <translation>尚未分析。所选照片会优先分析。</translation>
    </message>
</context>
<context>
    <name>OrderBox</name>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>最佳匹配</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>从新到旧</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>从旧到新</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
</context>
<context>
    <name>OtherPrograms</name>
    <message>
        <source>Choose a Program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>The System's Program</source>
        <translation>系统默认程序</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>选择程序…</translation>
    </message>
    <message>
        <source>No file manager was found. The folder is {}.</source>
        <translation>未找到文件管理器。文件夹为 {}。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln path(s).</source>
        <translation>
            <numerusform>已复制 %Ln 个路径。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the List</source>
        <translation>保存列表</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are offline or missing.</source>
        <translation>
            <numerusform>%Ln 张照片已脱机或丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>{} could not be started. Choose another under Photo › Open With.</source>
        <translation>无法启动 {}。请在“照片 › 打开方式”中选择其他程序。</translation>
    </message>
    <message>
        <source>No program opens {}. Choose one under Photo › Open With.</source>
        <translation>没有程序能打开 {}。请在“照片 › 打开方式”中选择一个。</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Recent keywords</source>
        <translation>最近使用的关键字</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>Accept all suggestions</source>
        <translation>接受所有建议</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Why these suggestions</source>
        <translation>给出这些建议的原因</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>Only new words were suggested, so none was accepted.</source>
        <translation>建议的都是新词，因此未接受任何一个。</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>添加 {}</translation>
    </message>
</context>
<context>
    <name>PartChip</name>
    <message>
        <source>or {}</source>
        <translation>或 {}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>移除 {}</translation>
    </message>
</context>
<context>
    <name>PeopleEdits</name>
    <message>
        <source>Name Faces</source>
        <translation>命名人脸</translation>
    </message>
    <message>
        <source>Add a Face</source>
        <translation>添加人脸</translation>
    </message>
    <message>
        <source>Move a Face</source>
        <translation>移动人脸</translation>
    </message>
    <message>
        <source>Delete a Face</source>
        <translation>删除人脸</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>不是此人</translation>
    </message>
    <message>
        <source>Split Off Faces</source>
        <translation>拆分人脸</translation>
    </message>
    <message>
        <source>Hide Faces</source>
        <translation>隐藏人脸</translation>
    </message>
    <message>
        <source>Show Faces Again</source>
        <translation>取消隐藏人脸</translation>
    </message>
    <message>
        <source>Merge Faces</source>
        <translation>合并人脸</translation>
    </message>
    <message>
        <source>The photos of {} will have the name {} instead.</source>
        <translation>{} 的照片将改用姓名 {}。</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>合并人物</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>This deletes all that Tagloom has stored about faces, and stops looking for them. The names stay on their photos as keywords. It cannot be undone.</source>
        <translation>这会删除 Tagloom 保存的所有人脸数据，并停止查找人脸。姓名仍会作为关键字保留在照片上。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Forget All Faces</source>
        <translation>清除所有人脸数据</translation>
    </message>
</context>
<context>
    <name>PhotoActions</name>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Change Caption</source>
        <translation>更改题注</translation>
    </message>
    <message>
        <source>Add Keyword</source>
        <translation>添加关键字</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln keyword(s).</source>
        <translation>
            <numerusform>已复制 %Ln 个关键字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste Keywords</source>
        <translation>粘贴关键字</translation>
    </message>
    <message>
        <source>Every photo here has a keyword.</source>
        <translation>这里的每张照片都有关键字。</translation>
    </message>
</context>
<context>
    <name>PhotoMenu</name>
    <message>
        <source>&amp;Photo</source>
        <translation>照片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rating</source>
        <translation>星级(&amp;R)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Colo&amp;ur Label</source>
        <translation>色标(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;ject and Go On</source>
        <translation>排除并继续(&amp;J)</translation>
    </message>
    <message>
        <source>Take the Rejection &amp;Back</source>
        <translation>取消排除(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Go On After Rating</source>
        <translation>设置星级后自动前进(&amp;G)</translation>
    </message>
    <message>
        <source>In or Out of the &amp;Current Album</source>
        <translation>加入或移出当前相册(&amp;C)</translation>
    </message>
    <message>
        <source>Add to &amp;Album</source>
        <translation>添加到相册(&amp;A)</translation>
    </message>
    <message>
        <source>Rotate Lef&amp;t</source>
        <translation>向左旋转(&amp;T)</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>向右旋转(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Describe</source>
        <translation>描述(&amp;D)</translation>
    </message>
    <message>
        <source>Edit the &amp;Caption</source>
        <translation>编辑题注(&amp;C)</translation>
    </message>
    <message>
        <source>Edit &amp;All Texts</source>
        <translation>编辑所有文本(&amp;A)</translation>
    </message>
    <message>
        <source>Apply the &amp;Template</source>
        <translation>应用模板(&amp;T)</translation>
    </message>
    <message>
        <source>Set the &amp;Date</source>
        <translation>设置日期(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Shift the Dates…</source>
        <translation>调整拍摄时间(&amp;S)…</translation>
    </message>
    <message>
        <source>Add a &amp;Face</source>
        <translation>添加人脸(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>地点(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Untagged</source>
        <translation>下一张无关键字的照片(&amp;N)</translation>
    </message>
    <message>
        <source>Open or Close Its &amp;Stack</source>
        <translation>展开或折叠堆叠(&amp;S)</translation>
    </message>
    <message>
        <source>More &amp;Like This</source>
        <translation>相似照片(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Why These Suggestions?</source>
        <translation>为什么给出这些建议？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open in Another Program</source>
        <translation>在其他程序中打开(&amp;O)</translation>
    </message>
    <message>
        <source>Op&amp;en With</source>
        <translation>打开方式(&amp;E)</translation>
    </message>
    <message>
        <source>Show in &amp;File Manager</source>
        <translation>在文件管理器中显示(&amp;F)</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>复制(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy the &amp;Path</source>
        <translation>复制路径(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the &amp;Text in the Picture</source>
        <translation>复制图片中的文字(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>分享(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>PhotosPage</name>
    <message>
        <source>Search All Photos</source>
        <translation>搜索所有照片</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No matches here</source>
        <translation>这里没有匹配项</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>正在查找照片…</translation>
    </message>
    <message>
        <source>No photos here</source>
        <translation>这里没有照片</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Loupe</source>
        <translation>放大视图</translation>
    </message>
</context>
<context>
    <name>PlaceActions</name>
    <message>
        <source>&amp;Set the Place…</source>
        <translation>设置地点(&amp;S)…</translation>
    </message>
    <message>
        <source>From a GPX &amp;Track…</source>
        <translation>来自 GPX 轨迹(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Position</source>
        <translation>复制位置(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste the Position</source>
        <translation>粘贴位置(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Remove the Position</source>
        <translation>移除位置(&amp;R)</translation>
    </message>
    <message>
        <source>GPX tracks (*.gpx *.GPX);;All files (*)</source>
        <translation>GPX 轨迹 (*.gpx *.GPX);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Load a Track</source>
        <translation>加载轨迹</translation>
    </message>
    <message>
        <source>Copied the position of {}.</source>
        <translation>已复制 {} 的位置。</translation>
    </message>
    <message>
        <source>This photo has no position.</source>
        <translation>此照片没有位置。</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>设置位置</translation>
    </message>
    <message>
        <source>Copy the position of a photo first.</source>
        <translation>请先复制一张照片的位置。</translation>
    </message>
    <message>
        <source>Remove Position</source>
        <translation>移除位置</translation>
    </message>
    <message>
        <source>Select the photos to place.</source>
        <translation>请选择要定位的照片。</translation>
    </message>
</context>
<context>
    <name>PlaceDialog</name>
    <message>
        <source>Set the Place</source>
        <translation>设置地点</translation>
    </message>
    <message>
        <source>A town, a region or a country</source>
        <translation>城镇、地区或国家</translation>
    </message>
    <message>
        <source>The place's name</source>
        <translation>地点名称</translation>
    </message>
    <message>
        <source>Places of that name</source>
        <translation>同名地点</translation>
    </message>
    <message>
        <source>Type a name, or click on the map. There, Enter takes the cross.</source>
        <translation>输入名称或点击地图。在地图上按 Enter 可选取十字处。</translation>
    </message>
    <message>
        <source>No place has that name. Try a town near it, or the map.</source>
        <translation>没有此名称的地点。请尝试附近的城镇，或使用地图。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be in {}.</source>
        <translation>
            <numerusform>%Ln 张照片将定位到 {}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>设置位置</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Built-in words change at once, and the window at its next start.</source>
        <translation>内置词立即切换，界面在下次启动时切换。</translation>
    </message>
    <message>
        <source>The window's translations were written by a language model.</source>
        <translation>界面的译文由语言模型撰写。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Show RAW and JPEG pairs, and Live Photos, as one photo</source>
        <translation>将 RAW+JPEG 和实况照片显示为一张照片</translation>
    </message>
    <message>
        <source>Export to sidecars after every edit</source>
        <translation>每次更改后导出到附属文件</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation>处理器核心数</translation>
    </message>
    <message>
        <source>Analyse faster, and a little less exactly</source>
        <translation>加快分析，精度略有降低</translation>
    </message>
    <message>
        <source>Find faces, with a model that is downloaded once</source>
        <translation>查找人脸（需下载一次模型）</translation>
    </message>
    <message>
        <source>Read the text in pictures, with a model that is downloaded once</source>
        <translation>识别图片中的文字（需下载一次模型）</translation>
    </message>
    <message>
        <source>Never suggested</source>
        <translation>不再建议的关键字</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>恢复建议</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Suggest from a confidence of</source>
        <translation>建议所需的最低置信度</translation>
    </message>
    <message>
        <source>Suggest only my own keywords</source>
        <translation>仅建议我自己的关键字</translation>
    </message>
    <message>
        <source>Put accepted built-in words under their category</source>
        <translation>将接受的内置词归入其分类</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>Files That Need a Look</source>
        <translation>需要查看的文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生的情况</translation>
    </message>
    <message>
        <source>Restore Removed Keywords</source>
        <translation>恢复被移除的关键字</translation>
    </message>
    <message>
        <source>Accept the Removals</source>
        <translation>接受移除</translation>
    </message>
    <message>
        <source>Mark Notices as Seen</source>
        <translation>将通知标为已读</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>Another program removed: {}</source>
        <translation>其他程序移除了：{}</translation>
    </message>
    <message>
        <source>{} is another picture's. An export keeps it as an .old file.</source>
        <translation>{} 属于另一张图片。导出时会将其保留为 .old 文件。</translation>
    </message>
    <message>
        <source>Its file looks different now. The missing photo keeps the work.</source>
        <translation>其文件的画面已不同。整理成果仍归丢失的照片所有。</translation>
    </message>
    <message>
        <source>Its work was not given to the copy {}. Locate… does that.</source>
        <translation>其整理成果未转给副本 {}。可通过“查找…”转移。</translation>
    </message>
    <message>
        <source>Its files are older, so the library keeps its own: {}</source>
        <translation>其文件较旧，因此图库保留自己的值：{}</translation>
    </message>
    <message>
        <source>The picture has changed. {} keeps no box on it.</source>
        <translation>图片已更改。{} 的人脸框不再保留。</translation>
    </message>
    <message>
        <source>Restore Keywords</source>
        <translation>恢复关键字</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>New sidecars are named like photo.jpg.xmp.</source>
        <translation>新附属文件的名称形如 photo.jpg.xmp。</translation>
    </message>
    <message>
        <source>Turn on “look for updated XMP files on startup” in darktable's storage preferences, or it will overwrite these keywords. It cuts a keyword at a comma.</source>
        <translation>请在 darktable 的存储首选项中开启启动时查找已更新的 XMP 文件，否则它会覆盖这些关键字。它会在逗号处拆分关键字。</translation>
    </message>
    <message>
        <source>In digiKam's metadata settings, turn on reading from sidecars, rescanning changed files, and cleaning up when rescanning.</source>
        <translation>请在 digiKam 的元数据设置中开启：从附属文件读取、重新扫描已更改的文件，以及重新扫描时清理。</translation>
    </message>
    <message>
        <source>Run the Discover and Sync jobs under Sidecar Metadata in Immich afterwards.</source>
        <translation>之后请在 Immich 的附属（Sidecar）元数据下运行“发现”和“同步”任务。</translation>
    </message>
    <message>
        <source>Choose Metadata › Read Metadata from Files there afterwards. Lightroom reads sidecars for camera RAW files only, so for other photos also write into them.</source>
        <translation>之后请在其中选择“元数据 › 从文件中读取元数据”。Lightroom 只读取相机 RAW 文件的附属文件，因此其他照片还需写入照片文件。</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>任意程序</translation>
    </message>
</context>
<context>
    <name>QuerySummary</name>
    <message>
        <source>How the search was understood</source>
        <translation>对搜索的理解</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>搜索“{}”</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Skip This Page</source>
        <translation>跳过此页</translation>
    </message>
    <message>
        <source>Look at Unlikely Ones</source>
        <translation>查看可能性低的</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选照片</translation>
    </message>
    <message>
        <source>All Yes</source>
        <translation>全部为是</translation>
    </message>
    <message>
        <source>All No</source>
        <translation>全部为否</translation>
    </message>
    <message>
        <source>Is this “{}”?</source>
        <translation>这是“{}”吗？</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>No candidates</source>
        <translation>没有候选照片</translation>
    </message>
    <message>
        <source>The best of the other photos has a chance of {}.</source>
        <translation>其余照片中最高的可能性为 {}。</translation>
    </message>
    <message>
        <source>No likely photo is left</source>
        <translation>没有可能性高的照片了</translation>
    </message>
    <message>
        <source>No more candidates</source>
        <translation>没有更多候选照片</translation>
    </message>
    <message>
        <source>Click or Space changes an answer, E enlarges, and Ctrl+Enter goes on.</source>
        <translation>点击或按空格键更改答案，按 E 放大，按 Ctrl+Enter 继续。</translation>
    </message>
    <message>
        <source>Accept {}, Reject {}</source>
        <translation>接受 {} 张，拒绝 {} 张</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln changed answer(s).</source>
        <translation>
            <numerusform>已保存 %Ln 个更改的答案。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>The Same Keywords for a Run</source>
        <translation>为同一系列添加相同关键字</translation>
    </message>
    <message>
        <source>Photos of the run</source>
        <translation>此系列的照片</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>Untick the photos and the keywords that do not belong.</source>
        <translation>请取消勾选不合适的照片和关键字。</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>已勾选</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>未勾选</translation>
    </message>
    <message numerus="yes">
        <source>Tag %Ln Photo(s)</source>
        <translation>
            <numerusform>应用到 %Ln 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag a Run</source>
        <translation>为系列添加关键字</translation>
    </message>
</context>
<context>
    <name>RunOffer</name>
    <message>
        <source>Give the photos around this one the same keywords</source>
        <translation>为前后的照片添加相同的关键字</translation>
    </message>
    <message>
        <source>No photo around this one would get the same keywords.</source>
        <translation>前后没有适合相同关键字的照片。</translation>
    </message>
    <message numerus="yes">
        <source>The same for these %Ln…</source>
        <translation>
            <numerusform>同样应用到这 %Ln 张…</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for one more…</source>
        <translation>同样应用到另一张…</translation>
    </message>
</context>
<context>
    <name>SavedSearches</name>
    <message>
        <source>Save This Search</source>
        <translation>保存此搜索</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Years</source>
        <translation>年份</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search for people, places, dates, or what is in a picture</source>
        <translation>搜索人物、地点、日期或图片内容</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message numerus="yes">
        <source>Share %Ln Photo(s)</source>
        <translation>
            <numerusform>分享 %Ln 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略过</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>在文件管理器中显示</translation>
    </message>
    <message>
        <source>One zip file</source>
        <translation>一个 zip 文件</translation>
    </message>
    <message>
        <source>Number the files in place of their names</source>
        <translation>用编号代替文件名</translation>
    </message>
    <message>
        <source>{} pixels on the longer side</source>
        <translation>长边 {} 像素</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>原始尺寸</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>保存到</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Title, caption and keywords</source>
        <translation>标题、题注和关键字</translation>
    </message>
    <message>
        <source>Position and places</source>
        <translation>位置和地点</translation>
    </message>
    <message>
        <source>People's names</source>
        <translation>人物姓名</translation>
    </message>
    <message>
        <source>Also notes, albums, rating and camera</source>
        <translation>以及备注、相册、星级和相机</translation>
    </message>
    <message>
        <source>Date, creator and copyright</source>
        <translation>日期、创作者和版权</translation>
    </message>
    <message>
        <source>What the copies tell</source>
        <translation>副本包含的信息</translation>
    </message>
    <message>
        <source>The copies tell nothing but their dates.</source>
        <translation>副本只包含日期信息。</translation>
    </message>
    <message>
        <source>Shared photos</source>
        <translation>分享的照片</translation>
    </message>
    <message>
        <source>Save the Copies In</source>
        <translation>将副本保存到</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>…还有 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds nothing to these photos</source>
        <translation>不会为这些照片增加信息</translation>
    </message>
    <message>
        <source>Say where the copies should go.</source>
        <translation>请指定副本的保存位置。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message numerus="yes">
        <source>Shared %Ln file(s).</source>
        <translation>
            <numerusform>已分享 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>No file manager was found.</source>
        <translation>未找到文件管理器。</translation>
    </message>
</context>
<context>
    <name>Shelver</name>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>{} in the picture</source>
        <translation>图片中的{}</translation>
    </message>
    <message>
        <source>Other things</source>
        <translation>其他事物</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>事物</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>Shift the Dates</source>
        <translation>调整拍摄时间</translation>
    </message>
    <message>
        <source>How to find the shift</source>
        <translation>确定调整量的方式</translation>
    </message>
    <message>
        <source>By a Duration</source>
        <translation>按时长</translation>
    </message>
    <message>
        <source>By Two Photos of One Moment</source>
        <translation>按同一时刻的两张照片</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>After the shift</source>
        <translation>调整后</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>A negative number makes the photos earlier.</source>
        <translation>负数表示将时间提前。</translation>
    </message>
    <message>
        <source>The photo whose time is wrong</source>
        <translation>时间有误的照片</translation>
    </message>
    <message>
        <source>A photo of that moment, whose time is right</source>
        <translation>同一时刻、时间正确的照片</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>照片范围</translation>
    </message>
    <message>
        <source>Shift the selected photos from its camera</source>
        <translation>调整该相机拍摄的所选照片</translation>
    </message>
    <message>
        <source>Shift all shown photos from its camera</source>
        <translation>调整该相机拍摄的所有显示的照片</translation>
    </message>
    <message>
        <source>Stays without a date</source>
        <translation>仍无日期</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>超出范围</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will move by {}.</source>
        <translation>
            <numerusform>%Ln 张照片的时间将调整 {}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a photo from each camera, with different times.</source>
        <translation>请从每台相机各选一张时间不同的照片。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s) have a date.</source>
        <translation>
            <numerusform>所选照片中有 %Ln 张带日期。</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift Dates</source>
        <translation>调整拍摄时间</translation>
    </message>
</context>
<context>
    <name>ShortFacts</name>
    <message>
        <source>No date</source>
        <translation>无日期</translation>
    </message>
    <message>
        <source>An edit goes to all of them.</source>
        <translation>更改将应用到所有这些照片。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>已选择 %Ln 张照片</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>What the side panel shows</source>
        <translation>详情面板显示的内容</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>描述</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Filter keywords</source>
        <translation>筛选关键字</translation>
    </message>
</context>
<context>
    <name>SidebarMenus</name>
    <message>
        <source>Forget This Search</source>
        <translation>删除此搜索</translation>
    </message>
    <message>
        <source>New Keyword…</source>
        <translation>新建关键字…</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>新建相册…</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Make It the Current Album</source>
        <translation>设为当前相册</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>在文件管理器中显示</translation>
    </message>
    <message>
        <source>Copy Their Paths</source>
        <translation>复制它们的路径</translation>
    </message>
    <message>
        <source>Save a List of Them…</source>
        <translation>保存为列表…</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>It Has Moved…</source>
        <translation>指定新位置…</translation>
    </message>
    <message>
        <source>Remove from Library…</source>
        <translation>从图库中移除…</translation>
    </message>
    <message>
        <source>Review Candidates</source>
        <translation>审核候选照片</translation>
    </message>
    <message>
        <source>New Keyword Inside…</source>
        <translation>新建子关键字…</translation>
    </message>
    <message>
        <source>Synonyms…</source>
        <translation>同义词…</translation>
    </message>
    <message>
        <source>Move Under…</source>
        <translation>移动到…</translation>
    </message>
    <message>
        <source>Merge Into…</source>
        <translation>合并到…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>内置词</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>恢复建议</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>不再建议此项</translation>
    </message>
    <message>
        <source>Let Tagloom Decide</source>
        <translation>由 Tagloom 决定</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>Slideshow</name>
    <message>
        <source>Slideshow</source>
        <translation>幻灯片放映</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>Time for each photo</source>
        <translation>每张照片的时长</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>上一张照片</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>下一张照片</translation>
    </message>
    <message>
        <source>End the slideshow</source>
        <translation>结束幻灯片放映</translation>
    </message>
</context>
<context>
    <name>Stacks</name>
    <message>
        <source>No bursts or copies have been found to stack.</source>
        <translation>未找到可堆叠的连拍或副本。</translation>
    </message>
</context>
<context>
    <name>StageNames</name>
    <message>
        <source>Finding photos</source>
        <translation>正在查找照片</translation>
    </message>
    <message>
        <source>Reading photos</source>
        <translation>正在读取照片</translation>
    </message>
    <message>
        <source>Fetching from the cloud</source>
        <translation>正在从云端下载</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>正在下载模型</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>正在准备模型</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>正在分析</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>正在查找人脸</translation>
    </message>
    <message>
        <source>Reading text in pictures</source>
        <translation>正在识别图片中的文字</translation>
    </message>
    <message>
        <source>Grouping faces</source>
        <translation>正在为人脸分组</translation>
    </message>
    <message>
        <source>Learning new words</source>
        <translation>正在学习新词</translation>
    </message>
    <message>
        <source>Learning from your keywords</source>
        <translation>正在学习您的关键字</translation>
    </message>
    <message>
        <source>Suggesting</source>
        <translation>正在生成建议</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>正在计算特征</translation>
    </message>
    <message>
        <source>Fitting the background</source>
        <translation>正在拟合背景模型</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在打分</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Reading the catalogue</source>
        <translation>正在读取目录</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Looking for copies</source>
        <translation>正在查找副本</translation>
    </message>
    <message>
        <source>Making copies</source>
        <translation>正在创建副本</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Rating</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>Rate with the keys 0 to 5, and reject with X</source>
        <translation>按 0 至 5 设置星级，按 X 排除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 星</numerusform>
        </translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Pause or resume the analysis</source>
        <translation>暂停或继续分析</translation>
    </message>
    <message>
        <source>Files that need a look</source>
        <translation>需要查看的文件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to look at</source>
        <translation>
            <numerusform>%Ln 张照片需要查看</numerusform>
        </translation>
    </message>
    <message>
        <source>Model: {}</source>
        <translation>模型：{}</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>正在加载建议…</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>{} of {} MB</source>
        <translation>{} / {} MB</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>剩余不到一分钟</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>剩余约 %Ln 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln hour(s) left</source>
        <translation>
            <numerusform>剩余约 %Ln 小时</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Who</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Review Other Photos</source>
        <translation>审核其他照片</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>不再建议此项</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>您的关键字</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>新词</translation>
    </message>
    <message>
        <source>Accept these</source>
        <translation>接受这些</translation>
    </message>
    <message>
        <source>Accept all new words</source>
        <translation>接受所有新词</translation>
    </message>
</context>
<context>
    <name>SuggestionRow</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Accept {} for all selected photos</source>
        <translation>为所有所选照片接受 {}</translation>
    </message>
    <message>
        <source>Accept {}</source>
        <translation>接受 {}</translation>
    </message>
    <message>
        <source>Reject {}</source>
        <translation>拒绝 {}</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>…还有 %Ln 项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TagEdits</name>
    <message>
        <source>Add Keyword</source>
        <translation>添加关键字</translation>
    </message>
    <message>
        <source>Accept Suggestions</source>
        <translation>接受建议</translation>
    </message>
    <message>
        <source>Reject Keyword</source>
        <translation>拒绝关键字</translation>
    </message>
    <message>
        <source>Remove Keyword</source>
        <translation>移除关键字</translation>
    </message>
    <message>
        <source>Take Back Rejection</source>
        <translation>取消拒绝</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>不再建议</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>创作者</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>版权</translation>
    </message>
    <message>
        <source>{year} stands for the year of each photo. An empty line changes nothing.</source>
        <translation>{year} 代表每张照片的年份。留空的行不会做任何更改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>TextLight</name>
    <message>
        <source>Copy the text in the picture</source>
        <translation>复制图片中的文字</translation>
    </message>
    <message>
        <source>The text was copied.</source>
        <translation>文字已复制。</translation>
    </message>
    <message>
        <source>No text was read in this picture.</source>
        <translation>此图片中未识别到文字。</translation>
    </message>
</context>
<context>
    <name>TextOffer</name>
    <message>
        <source>Read Text</source>
        <translation>识别文字</translation>
    </message>
    <message>
        <source>From a Folder…</source>
        <translation>从文件夹加载…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Tagloom can also find the words on signs, menus and screenshots.</source>
        <translation>Tagloom 还能查找招牌、菜单和屏幕截图上的文字。</translation>
    </message>
    <message>
        <source>This downloads a model of {}.</source>
        <translation>这将下载 {} 的模型。</translation>
    </message>
    <message>
        <source>No photo or word leaves this computer.</source>
        <translation>任何照片或文字都不会离开本机。</translation>
    </message>
    <message>
        <source>The Text Model's Folder</source>
        <translation>文字模型所在的文件夹</translation>
    </message>
</context>
<context>
    <name>TilePainter</name>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Suggested: {}</source>
        <translation>建议：{}</translation>
    </message>
    <message>
        <source>Found by a suggestion</source>
        <translation>通过建议找到</translation>
    </message>
    <message>
        <source>Not exported yet</source>
        <translation>尚未导出</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>脱机</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{}？</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Undated</source>
        <translation>无日期</translation>
    </message>
</context>
<context>
    <name>ToReviewPage</name>
    <message>
        <source>Accept in Bulk…</source>
        <translation>批量接受…</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Choose a keyword, and decide on a page of photos at a time.</source>
        <translation>选择一个关键字，然后逐页判断照片。</translation>
    </message>
    <message>
        <source>Keywords with suggestions</source>
        <translation>有建议的关键字</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>正在加载建议…</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>您的关键字</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>新词</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>没有待审核的内容</translation>
    </message>
    <message>
        <source>No confident suggestion is waiting.</source>
        <translation>没有等待处理的高置信度建议。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln 张待审核</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Show each burst and its copies as one photo</source>
        <translation>将每组连拍及其副本显示为一张照片</translation>
    </message>
    <message>
        <source>Hide rejected photos</source>
        <translation>隐藏已排除的照片</translation>
    </message>
    <message>
        <source>Share copies</source>
        <translation>分享副本</translation>
    </message>
    <message>
        <source>Export {}</source>
        <translation>导出 {} 张</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>缩略图大小</translation>
    </message>
</context>
<context>
    <name>TrackDialog</name>
    <message>
        <source>Place Photos from a Track</source>
        <translation>根据轨迹定位照片</translation>
    </message>
    <message>
        <source>The time zone of the camera's clock</source>
        <translation>相机时钟的时区</translation>
    </message>
    <message>
        <source>The photo's own, or else the track's</source>
        <translation>照片自带的，否则用轨迹的</translation>
    </message>
    <message>
        <source>Place the Photos</source>
        <translation>定位照片</translation>
    </message>
    <message>
        <source>The track runs from {} to {} in UTC.</source>
        <translation>轨迹时间为 {} 至 {}（UTC）。</translation>
    </message>
    <message>
        <source>Its times state no zone, and were read as UTC.</source>
        <translation>其时间未注明时区，已按 UTC 读取。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be placed.</source>
        <translation>
            <numerusform>将定位 %Ln 张照片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a position already.</source>
        <translation>
            <numerusform>%Ln 张照片已有位置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no time of day.</source>
        <translation>
            <numerusform>%Ln 张照片没有具体时间。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are outside the track's times.</source>
        <translation>
            <numerusform>%Ln 张照片不在轨迹的时间范围内。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are in a gap of the track.</source>
        <translation>
            <numerusform>%Ln 张照片处于轨迹的中断时段。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) need the camera's time zone.</source>
        <translation>
            <numerusform>%Ln 张照片需要相机的时区。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a time that the clocks showed twice: type the zone as +02:00.</source>
        <translation>
            <numerusform>%Ln 张照片的时间因时钟回拨而出现过两次：请按 +02:00 的格式输入时区。</numerusform>
        </translation>
    </message>
    <message>
        <source>Place from a Track</source>
        <translation>根据轨迹定位</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train from My Tags</source>
        <translation>用我的关键字训练</translation>
    </message>
    <message>
        <source>MSC: the most accurate, once you have tagged many photos</source>
        <translation>MSC：最准确，需已为大量照片添加关键字</translation>
    </message>
    <message>
        <source>MSC without MLE: quicker to train, a little less accurate</source>
        <translation>MSC（不含 MLE）：训练更快，准确度略低</translation>
    </message>
    <message>
        <source>KNN: copies the keywords of the most similar photos</source>
        <translation>KNN：复制最相似照片的关键字</translation>
    </message>
    <message>
        <source>SML: for keywords that go by colour and texture; no download</source>
        <translation>SML：适合取决于颜色和纹理的关键字；无需下载</translation>
    </message>
    <message>
        <source>SCBL: learns from your folders, with no tagging; no download</source>
        <translation>SCBL：从文件夹学习，无需添加关键字；无需下载</translation>
    </message>
    <message>
        <source>Neural: the best, and needs the downloaded model</source>
        <translation>神经网络：效果最好，需要已下载的模型</translation>
    </message>
    <message>
        <source>Classic: no download, but needs thousands of photos</source>
        <translation>经典：无需下载，但需要数千张照片</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>A trained model knows only your keywords, and stays as it was trained. The built-in model learns from every click with no training.</source>
        <translation>训练出的模型只认识您的关键字，且训练后不再变化。内置模型无需训练，会从每次点击中学习。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Photos without a position</source>
        <translation>没有位置的照片</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Choose a Folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam…</source>
        <translation>从 Lightroom 或 digiKam 导入…</translation>
    </message>
    <message>
        <source>It suggests keywords, and learns your own.</source>
        <translation>它会建议关键字，并学习您自己的关键字。</translation>
    </message>
    <message>
        <source>Find photos by what, who, where and when.</source>
        <translation>按内容、人物、地点和时间查找照片。</translation>
    </message>
    <message>
        <source>Your photos never leave this computer.</source>
        <translation>您的照片绝不会离开本机。</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>正在查找照片…</translation>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation>将照片文件夹拖放到这里</translation>
    </message>
</context>
<context>
    <name>WhyDialog</name>
    <message>
        <source>Why These Suggestions</source>
        <translation>给出这些建议的原因</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Tagged photos that spoke for it</source>
        <translation>支持此建议的已标注照片</translation>
    </message>
    <message>
        <source>{}, {} sure</source>
        <translation>{}，置信度 {}</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>You chose the one to keep</source>
        <translation>保留项由您选择</translation>
    </message>
    <message>
        <source>The one to keep belongs to a pair of files</source>
        <translation>保留项属于一对文件</translation>
    </message>
    <message>
        <source>The one to keep has the most pixels</source>
        <translation>保留项的像素最多</translation>
    </message>
    <message>
        <source>The one to keep has the camera's data</source>
        <translation>保留项带有相机数据</translation>
    </message>
    <message>
        <source>The one to keep is the largest file</source>
        <translation>保留项的文件最大</translation>
    </message>
    <message>
        <source>The one to keep has the most keywords</source>
        <translation>保留项的关键字最多</translation>
    </message>
    <message>
        <source>The others are among backups or messages</source>
        <translation>其余文件位于备份或聊天记录中</translation>
    </message>
    <message>
        <source>The one to keep is the oldest file</source>
        <translation>保留项的文件最早</translation>
    </message>
    <message>
        <source>They are equally good</source>
        <translation>它们同样好</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln 个关键字</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken off</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Picture of</source>
        <translation>图片内容</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>相似于</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>附近</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Text in the picture</source>
        <translation>图片中的文字</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>焦距</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>光圈</translation>
    </message>
    <message>
        <source>Exposure time</source>
        <translation>曝光时间</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>色标</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>含有</translation>
    </message>
    <message>
        <source>not {}</source>
        <translation>非 {}</translation>
    </message>
    <message numerus="yes">
        <source>The rest finds %Ln photo(s), but none fits “{}”.</source>
        <translation>
            <numerusform>其余条件找到 %Ln 张照片，但都不符合“{}”。</numerusform>
        </translation>
    </message>
    <message>
        <source>No photo fits “{}”.</source>
        <translation>没有照片符合“{}”。</translation>
    </message>
    <message numerus="yes">
        <source>Instead: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>改为显示：%Ln 张与“{}”相似的照片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the end: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>末尾：%Ln 张与“{}”相似的照片。</numerusform>
        </translation>
    </message>
    <message>
        <source>The value after “{}:” was not understood, and is left out.</source>
        <translation>无法理解“{}:”后的值，已将其忽略。</translation>
    </message>
    <message>
        <source>Looking for “{}” in pictures needs the model.</source>
        <translation>在图片中查找“{}”需要模型。</translation>
    </message>
    <message>
        <source>Finding similar photos needs the model.</source>
        <translation>查找相似照片需要模型。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not analysed yet.</source>
        <translation>
            <numerusform>%Ln 张照片尚未分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>The text in pictures has not been read.</source>
        <translation>尚未识别图片中的文字。</translation>
    </message>
    <message>
        <source>tagged</source>
        <translation>有关键字</translation>
    </message>
    <message>
        <source>untagged</source>
        <translation>无关键字</translation>
    </message>
    <message>
        <source>not exported</source>
        <translation>未导出</translation>
    </message>
    <message>
        <source>tagged in bulk</source>
        <translation>有自动关键字</translation>
    </message>
    <message>
        <source>with a rejection</source>
        <translation>有拒绝记录</translation>
    </message>
    <message>
        <source>changed elsewhere</source>
        <translation>已在别处更改</translation>
    </message>
    <message>
        <source>in need of a look</source>
        <translation>需要查看</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>脱机</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>无日期</translation>
    </message>
    <message>
        <source>a photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>a RAW file</source>
        <translation>RAW 文件</translation>
    </message>
    <message>
        <source>video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>竖幅</translation>
    </message>
    <message>
        <source>wider than tall</source>
        <translation>横幅</translation>
    </message>
    <message>
        <source>square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>a panorama</source>
        <translation>全景</translation>
    </message>
    <message>
        <source>blurry</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>a duplicate</source>
        <translation>重复项</translation>
    </message>
    <message>
        <source>a screenshot</source>
        <translation>屏幕截图</translation>
    </message>
    <message>
        <source>among the best</source>
        <translation>精选</translation>
    </message>
    <message>
        <source>a position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>from {}</source>
        <translation>自 {} 起</translation>
    </message>
    <message>
        <source>until {}</source>
        <translation>截至 {}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>The picture shows it.</source>
        <translation>图片中有此内容。</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from this spot.</source>
        <translation>此地点的 {1} 张已标注照片中，{0} 张有它。</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos in this folder.</source>
        <translation>此文件夹的 {1} 张已标注照片中，{0} 张有它。</translation>
    </message>
    <message>
        <source>You add it to photos from this camera: {0} of {1} have it.</source>
        <translation>您常为此相机的照片添加它：{1} 张中有 {0} 张。</translation>
    </message>
    <message>
        <source>It is on {0} of the {1} tagged photos that look most like this.</source>
        <translation>与此最相似的 {1} 张已标注照片中，{0} 张有它。</translation>
    </message>
    <message>
        <source>You add it often: {0} of your {1} tagged photos have it.</source>
        <translation>您经常添加它：{1} 张已标注照片中有 {0} 张。</translation>
    </message>
    <message>
        <source>You add it together with “{2}”: {0} of {1} such photos have it.</source>
        <translation>您常将它与“{2}”一起添加：{1} 张此类照片中有 {0} 张。</translation>
    </message>
    <message>
        <source>It is on the tagged photo that looks most like this.</source>
        <translation>与此最相似的已标注照片有它。</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from the same outing.</source>
        <translation>同一次拍摄的 {1} 张已标注照片中，{0} 张有它。</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those days.</source>
        <translation>那几天的 {1} 张已标注照片中，{0} 张有它。</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those weeks.</source>
        <translation>那几周的 {1} 张已标注照片中，{0} 张有它。</translation>
    </message>
    <message>
        <source>The face is like the ones that you have given this name.</source>
        <translation>此人脸与您以此姓名命名的人脸相似。</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0}, and this one fits in.</source>
        <translation>带此关键字的照片拍摄于 {0}，这张也相符。</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0} to {1}, and this one fits in.</source>
        <translation>带此关键字的照片拍摄于 {0} 至 {1}，这张也相符。</translation>
    </message>
    <message>
        <source>The photo was taken in {}.</source>
        <translation>照片拍摄于 {}。</translation>
    </message>
    <message>
        <source>It was taken {} from a photo that has this keyword.</source>
        <translation>拍摄地点距带此关键字的照片 {}。</translation>
    </message>
    <message>
        <source>Its position is that of a photo taken minutes before or after it.</source>
        <translation>其位置取自前后几分钟内拍摄的照片。</translation>
    </message>
    <message>
        <source>It fits the way in which you have tagged other photos.</source>
        <translation>这符合您为其他照片添加关键字的习惯。</translation>
    </message>
    <message>
        <source>The picture is like the photos below, which you gave this keyword.</source>
        <translation>此图片与下方您添加过此关键字的照片相似。</translation>
    </message>
    <message>
        <source>The model recognised this by itself, from the picture alone.</source>
        <translation>模型仅凭图片自行识别出了此内容。</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Set the place</source>
        <translation>设置地点</translation>
    </message>
    <message>
        <source>Select the photos to share.</source>
        <translation>请选择要分享的照片。</translation>
    </message>
</context>
<context>
    <name>_Photos</name>
    <message>
        <source>Photo {}</source>
        <translation>照片 {}</translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>The library in {} is damaged or missing. What is left of it is kept.</source>
        <translation>{} 中的图库已损坏或丢失。剩余内容会被保留。</translation>
    </message>
    <message>
        <source>The newest backup is {}.</source>
        <translation>最新的备份是 {}。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Start an Empty Library</source>
        <translation>新建空图库</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>恢复图库</translation>
    </message>
    <message>
        <source>Something went wrong: {}

Your edits so far are saved. The details are in {}.</source>
        <translation>出现了问题：{}

您之前的更改已保存。详细信息见 {}。</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>还有 %Ln 项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>{} and more</source>
        <translation>{} 等</translation>
    </message>
</context>
</TS>