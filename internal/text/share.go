package text

// Share and Export.
var (
	Share            = Phrase{"Share", "分享"}
	Link             = Phrase{"Link", "链接"}
	Copy             = Phrase{"Copy", "复制"}
	LinkCopied       = Phrase{"✓ Link copied.", "✓ 链接已复制。"}
	LinkChanged      = Phrase{"The link has changed; copy it again.", "链接已更新，请重新复制。"}
	CopyByHand       = Phrase{"This browser would not copy it. Copy it from the field.", "浏览器不允许自动复制，请从输入框中手动复制。"}
	ChatMayCut       = Phrase{"It has {0} characters, and chat programs may cut it. A file is safer.", "链接有 {0} 个字符，聊天软件可能会截断它，发文件更稳妥。"}
	SendFile         = Phrase{"These heights are too many for a link. Send them as a file instead.", "这组高度太多，链接装不下。请改用文件发送。"}
	FileShowsAnswer  = Phrase{"A file opens with the answer showing.", "注意：打开文件时会直接显示答案。"}
	OneOfCases       = Phrase{"The cases are too long for one link, so it holds only this one, {0} of {1}. To send them all, send the file.", "数据太多，链接只包含当前这一组数据（第 {0} 组，共 {1} 组）。要发送全部，请发文件。"}
	AllCases         = Phrase{"Include all {0} cases", "包含全部 {0} 组数据"}
	DownloadCases    = Phrase{"Download all cases", "下载全部数据组"}
	OnlyThisHost     = Phrase{"This address opens only on this computer.", "这个地址只能在本机打开。"}
	HideAnswer       = Phrase{"Hide the answer", "隐藏答案"}
	KeepPlace        = Phrase{"Open on this tab, step and view", "保留当前选项卡、步骤和缩放范围"}
	QRCode           = Phrase{"QR code of the link", "链接的二维码"}
	NoQRCode         = Phrase{"Too long for a QR code that scans on this screen.", "链接太长，在这块屏幕上生成的二维码无法扫描。"}
	EmbedCode        = Phrase{"Embed in a page", "嵌入网页"}
	CopyEmbedCode    = Phrase{"Copy the embed code", "复制嵌入代码"}
	SaveFigure       = Phrase{"Save figure…", "保存图片…"}
	FigureHeading    = Phrase{"Save figure", "保存图片"}
	FigureOfChart    = Phrase{"The chart", "当前的图"}
	FigureOfSteps    = Phrase{"The plan's steps", "方案的各步"}
	SaveSVG          = Phrase{"Save as SVG", "存为 SVG"}
	SavePNG          = Phrase{"Save as PNG", "存为 PNG"}
	CopyTable        = Phrase{"Copy Markdown table", "复制 Markdown 表格"}
	DownloadInput    = Phrase{"Download input", "下载输入文件"}
	TableTooLong     = Phrase{"A table holds up to {0 col}. Zoom in first.", "表格最多容纳 {0 col}，请先放大。"}
	FigureShowsBars  = Phrase{"There are too many {cols} to tell strips apart, so the figure shows bars.", "列数太多，横条无法分辨，图片中改画柱子。"}
	FigureLacksRises = Phrase{"The figure is too narrow to give every rise exactly. Show fewer {cols}, or make it wider.", "图片太窄，无法写出每次上升的准确值。请减少显示的列数，或加宽图片。"}
	FigureLacksInput = Phrase{"The figure does not give all {0} heights, since it lists at most {1}. Publish the input with it.", "图片最多列出 {1} 个高度，没有给出全部 {0} 个。请同时附上输入数据。"}
	PictureFailed    = Phrase{"This browser could not make a PNG. Save the SVG instead.", "浏览器无法生成 PNG，请改存 SVG。"}
	Copied           = Phrase{"Copied.", "已复制。"}
	DownloadInstead  = Phrase{"This browser would not copy it, so it is offered as a download: {0}.", "浏览器不允许复制，改为尝试下载 {0}。"}
	LargeCode        = Phrase{"Show the QR code large", "放大二维码"}
	ShortCode        = Phrase{"QR code", "二维码"}
	EmbedTheme       = Phrase{"Theme", "配色"}
	ThemeAuto        = Phrase{"Auto", "自动"}
	ThemeLight       = Phrase{"Light", "浅色"}
	ThemeDark        = Phrase{"Dark", "深色"}
	NarrowFigures    = Phrase{"Narrow, for phones", "窄幅（适合手机）"}
	NotUntilAccepted = Phrase{"The link was changed, so these heights may not be the sender's. Keep them or replace them first.", "链接被改动过，图中未必是对方的高度。请先确认使用，或换一组高度。"}
	NothingToPassOn  = Phrase{"The link did not open, so these heights are not the sender's. Keep them or change them first.", "链接未能打开，图中并不是对方的高度。请先确认使用，或改动它们。"}
)
