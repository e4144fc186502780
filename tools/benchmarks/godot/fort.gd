# Godot's side of the row `lights-64`. tools/benchmarks/lights.cpp writes its input, and reads its results.
extends Node2D

const EMPTY_FRAMES := 16
const LIT_FRAMES := 7
# The first frames of each kind compile shaders.
const WARM_UP := 2
# One item for all the ground would be three times slower, since an item is drawn again for each light on it.
const ITEM_TILES := 4

var folder: String = OS.get_environment("GLOAM_BENCH_FOLDER")
var input: Dictionary
var zoom: float
var lamps := []
var frame := 0
var last_usec := 0
var times := {"empty_ms": [], "lit_ms": []}


func _ready() -> void:
	var file := File.new()
	file.open(folder + "/input.json", File.READ)
	input = parse_json(file.get_as_text())
	zoom = input.zoom


func texture_of(name: String) -> Texture:
	var image := Image.new()
	image.load(folder + "/" + name)
	var texture := ImageTexture.new()
	texture.create_from_image(image, 0)
	return texture


func add_ground() -> void:
	var art := texture_of("fort.png")
	var texels: float = art.get_width() / input.width
	for y in range(0, input.height, ITEM_TILES):
		for x in range(0, input.width, ITEM_TILES):
			var item := Sprite.new()
			item.texture = art
			item.centered = false
			item.region_enabled = true
			item.region_rect = Rect2(Vector2(x, y) * texels, Vector2.ONE * ITEM_TILES * texels)
			item.position = Vector2(x, y) * zoom
			item.scale = Vector2.ONE * zoom / texels
			add_child(item)
	var night := CanvasModulate.new()
	night.color = Color8(60, 70, 110)
	add_child(night)


func add_walls() -> void:
	for run in input.walls:
		var first := Vector2(run[0], run[1]) * zoom
		var last := Vector2(run[2], run[3]) * zoom
		var occluder := LightOccluder2D.new()
		occluder.occluder = OccluderPolygon2D.new()
		occluder.occluder.polygon = PoolVector2Array([first, Vector2(last.x, first.y), last, Vector2(first.x, last.y)])
		add_child(occluder)


func add_lamps() -> void:
	var pool := texture_of("pool.png")
	for _i in range(input.frames[0].size()):
		var lamp := Light2D.new()
		lamp.texture = pool
		lamp.texture_scale = 2 * input.radius * zoom / pool.get_width()
		lamp.shadow_enabled = true
		add_child(lamp)
		lamps.append(lamp)


func finish() -> void:
	var picture := get_viewport().get_texture().get_data()
	picture.flip_y()
	picture.convert(Image.FORMAT_RGB8)
	picture.save_png(folder + "/picture.png")
	var file := File.new()
	file.open(folder + "/results.json", File.WRITE)
	file.store_string(to_json(times))
	file.close()
	get_tree().quit()


func _process(_delta: float) -> void:
	var ms := (OS.get_ticks_usec() - last_usec) / 1000.0
	var lit_frame := frame - EMPTY_FRAMES
	if lit_frame > WARM_UP:
		times.lit_ms.append(ms)
	elif frame > WARM_UP and lit_frame <= 0:
		times.empty_ms.append(ms)
	if lit_frame == LIT_FRAMES:
		finish()
		return
	if lit_frame == 0:
		add_ground()
		add_walls()
		add_lamps()
	last_usec = OS.get_ticks_usec()
	if lit_frame >= 0:
		position = Vector2(input.pans[lit_frame], 0)
		for i in range(lamps.size()):
			var place: Array = input.frames[lit_frame][i]
			lamps[i].position = Vector2(place[0], place[1]) * zoom
	frame += 1
