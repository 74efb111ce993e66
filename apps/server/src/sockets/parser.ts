import { Decoder, Encoder, type Packet } from 'socket.io-parser';

/** The server sends only JSON, so it need not search every view for binary data first. */
class JsonEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    return [this.encodeAsString(packet)];
  }
}

/** The standard wire format: clients need no parser of their own. */
export const PARSER = { Encoder: JsonEncoder, Decoder };
