<?xml version="1.0"?>
<!-- Gull Strike: aimed fans; keep moving gently. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <repeat><times>3</times><action>
        <fire><direction type="aim">0-(17)*(3+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>3+4*$rank</times><action>
          <fire><direction type="sequence">17</direction><speed>1.9</speed><bullet label="dart-gold"/></fire>
        </action></repeat>
        <wait>12</wait>
      </action></repeat>
      <wait>70-36*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>70</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>8+16*$rank</times><action>
        <fire><direction type="sequence">360/(8+16*$rank)</direction><speed>1</speed><bullet label="pellet-blue"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
