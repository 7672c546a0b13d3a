<?xml version="1.0"?>
<!-- Thunderclap: a cage of lasers, then the clap. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>10+8*$rank</times><action>
        <fire><direction type="sequence">360/(10+8*$rank)</direction><speed>1</speed><bullet label="laser-gold"/></fire>
      </action></repeat>
      <wait>56</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>18+16*$rank</times><action>
        <fire><direction type="sequence">360/(18+16*$rank)</direction><speed>1.7</speed><bullet label="orb-blue"/></fire>
      </action></repeat>
      <wait>10</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>18+16*$rank</times><action>
        <fire><direction type="sequence">360/(18+16*$rank)</direction><speed>1.2</speed><bullet label="orb-cyan"/></fire>
      </action></repeat>
      <wait>64-24*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
