#include <SDL.h>
#include <pixman.h>

#include <memory>

#include "scene.hpp"

namespace upright::bench {
namespace {

// Both libraries have their fast paths for ARGB words.
std::uint32_t to_argb(Color color) { return color.a << 24 | color.r << 16 | color.g << 8 | color.b; }

std::uint32_t to_premultiplied_argb(Color color) {
    const Color dimmed = mix(rgb(0), color, color.a / 255.f);
    return to_argb({dimmed.r, dimmed.g, dimmed.b, color.a});
}

Image from_argb(const void* pixels) {
    Image image(screen);
    const auto* words = static_cast<const std::uint32_t*>(pixels);
    std::transform(words, words + screen.area(), image.begin(), rgb);
    return image;
}

using SdlSurface = std::shared_ptr<SDL_Surface>;

SdlSurface sdl_surface(Size size, std::uint32_t format) {
    return {SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 32, format), SDL_FreeSurface};
}

SdlSurface sdl_surface(const Image& image, Effect effect) {
    SdlSurface surface = sdl_surface(image.size(), SDL_PIXELFORMAT_ARGB8888);
    std::transform(image.begin(), image.end(), static_cast<std::uint32_t*>(surface->pixels), to_argb);
    SDL_SetSurfaceBlendMode(surface.get(), effect == Effect::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    return surface;
}

Peer sdl_blits(const Scene& scene, bool run_length) {
    const SdlSurface target = sdl_surface(screen, SDL_PIXELFORMAT_RGB888);
    std::vector<SdlSurface> images;
    for (const Image& image : scene.images) {
        SDL_SetSurfaceRLE(images.emplace_back(sdl_surface(image, scene.effect)).get(), run_length ? 1 : 0);
    }
    const auto draw = [&scene, target, images] {
        SDL_FillRect(target.get(), nullptr, to_argb(background));
        for (const Placed& sprite : scene.sprites) {
            SDL_Surface* image = images[sprite.image].get();
            if (scene.effect == Effect::tint)
                SDL_SetSurfaceColorMod(image, sprite.tint.r, sprite.tint.g, sprite.tint.b);
            SDL_Rect place{sprite.corner.x, sprite.corner.y, 0, 0};
            SDL_BlitSurface(image, nullptr, target.get(), &place);
        }
    };
    return {run_length ? "SDL2 RLE" : "SDL2", draw, [target] { return from_argb(target->pixels); }};
}

Peer sdl_renderer(const Scene& scene) {
    const SdlSurface target = sdl_surface(screen, SDL_PIXELFORMAT_RGB888);
    const std::shared_ptr<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(target.get()),
                                                 [target](SDL_Renderer* done) { SDL_DestroyRenderer(done); });
    std::vector<SDL_Texture*> textures;
    textures.reserve(scene.images.size());
    for (const Image& image : scene.images) {
        textures.push_back(SDL_CreateTextureFromSurface(renderer.get(), sdl_surface(image, scene.effect).get()));
    }
    const auto draw = [&scene, renderer, textures] {
        SDL_SetRenderDrawColor(renderer.get(), background.r, background.g, background.b, background.a);
        SDL_RenderClear(renderer.get());
        for (const Placed& sprite : scene.sprites) {
            SDL_Texture* texture = textures[sprite.image];
            const Size size = scene.images[sprite.image].size();
            const SDL_Rect place{sprite.corner.x, sprite.corner.y, size.w, size.h};
            if (scene.effect == Effect::tint)
                SDL_SetTextureColorMod(texture, sprite.tint.r, sprite.tint.g, sprite.tint.b);
            SDL_RenderCopyEx(renderer.get(), texture, nullptr, &place, sprite.rotation.degrees, nullptr, SDL_FLIP_NONE);
        }
        SDL_RenderFlush(renderer.get());
    };
    return {"SDL2 renderer", draw, [target] { return from_argb(target->pixels); }};
}

using PixmanImage = std::shared_ptr<pixman_image_t>;

PixmanImage pixman_image(Size size, pixman_format_code_t format = PIXMAN_a8r8g8b8) {
    return {pixman_image_create_bits(format, size.w, size.h, nullptr, 0), pixman_image_unref};
}

class Pixman {
public:
    explicit Pixman(const Scene& scene) : scene_(scene), size_(scene.images[0].size()) {
        for (const Image& image : scene.images) {
            pixman_image_t* copy = images_.emplace_back(pixman_image(size_)).get();
            std::transform(image.begin(), image.end(), pixman_image_get_data(copy), to_premultiplied_argb);
            pixman_image_set_filter(copy, PIXMAN_FILTER_NEAREST, nullptr, 0);
        }
        pixman_image_set_repeat(tint_.get(), PIXMAN_REPEAT_NORMAL);
        pixman_image_set_component_alpha(tint_.get(), 1);
    }

    void draw() const {
        pixman_fill(pixman_image_get_data(target_.get()), screen.w, 32, 0, 0, screen.w, screen.h, to_argb(background));
        const pixman_op_t blend = scene_.effect == Effect::add ? PIXMAN_OP_ADD : PIXMAN_OP_OVER;
        for (const Placed& sprite : scene_.sprites) {
            pixman_image_t* image = images_[sprite.image].get();
            if (scene_.effect == Effect::tint) image = tinted(image, sprite.tint);
            if (scene_.effect == Effect::turn) turn(image, sprite.rotation);
            pixman_image_composite32(blend, image, nullptr, target_.get(), 0, 0, 0, 0, sprite.corner.x, sprite.corner.y,
                                     size_.w, size_.h);
        }
    }

    [[nodiscard]] Image picture() const { return from_argb(pixman_image_get_data(target_.get())); }

private:
    /// In one step, a coloured mask would also change how much of the background shows through.
    pixman_image_t* tinted(pixman_image_t* image, Color tint) const {
        *pixman_image_get_data(tint_.get()) = to_argb(tint);
        pixman_image_composite32(PIXMAN_OP_SRC, image, tint_.get(), scratch_.get(), 0, 0, 0, 0, 0, 0, size_.w, size_.h);
        return scratch_.get();
    }

    /// The pictures are round, so a turned one still fits in its own box.
    void turn(pixman_image_t* image, Angle angle) const {
        const Vec2 axis = polar(angle);
        const Vec2 middle = Vec2(size_) / 2;
        const Vec2 shift = middle - Vec2{dot(axis, middle), cross(axis, middle)};
        const auto fixed = [](float value) { return pixman_double_to_fixed(value); };
        const pixman_transform_t transform{{{fixed(axis.x), fixed(axis.y), fixed(shift.x)},
                                            {fixed(-axis.y), fixed(axis.x), fixed(shift.y)},
                                            {0, 0, fixed(1)}}};
        pixman_image_set_transform(image, &transform);
    }

    const Scene& scene_;
    Size size_;
    std::vector<PixmanImage> images_;
    PixmanImage target_ = pixman_image(screen);
    PixmanImage tint_ = pixman_image({1, 1});
    PixmanImage scratch_ = pixman_image(size_);
};

}  // namespace

std::vector<Peer> peers_for(const Scene& scene) {
    const auto pixman = std::make_shared<Pixman>(scene);
    std::vector<Peer> peers{{"pixman", [pixman] { pixman->draw(); }, [pixman] { return pixman->picture(); }},
                            sdl_renderer(scene)};
    if (scene.effect != Effect::turn) peers.push_back(sdl_blits(scene, false));
    if (scene.effect == Effect::soft || scene.effect == Effect::hard) peers.push_back(sdl_blits(scene, true));
    return peers;
}

}  // namespace upright::bench
